# Words with their speaker. Each speaker has a conversation and a style of their own.
string speaker
string text
