"""Reads Markdown into a tree."""
