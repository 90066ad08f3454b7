# Words with their speaker. Each speaker has a conversation and a style of their own.
string speaker
string text

# From a speech recogniser, and both optional.
float64 confidence     # 0 to 1; exactly 0 counts as not given
string[] alternatives  # what else it may have been, likeliest first
