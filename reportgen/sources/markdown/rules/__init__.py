"""What we add to markdown-it-py. Each module is a plug-in.

An inline token that an error may point at has `meta["index"]`, its place in the paragraph.
"""
