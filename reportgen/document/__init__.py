"""What a view speaks in: blocks, numbers, words and charts."""
