"""Each module decides what one part of a page says, as blocks."""
