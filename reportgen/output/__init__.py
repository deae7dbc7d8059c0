"""Writes views out as HTML, Markdown, SVG, CSV, XML and terminal text. Each escapes users' text in its own way."""
