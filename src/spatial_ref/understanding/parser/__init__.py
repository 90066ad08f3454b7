"""From a person's words to what they mean, in four steps, each of linear time.

vocabulary and tagging find the words, syntax builds phrases with a grammar, phrases gives each its
meaning, and reader and discourse decide which of them the speaker is after.
"""
