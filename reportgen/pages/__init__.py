"""Puts pages together: a case's from its analyses' sections; overviews, study pages, the glossary and search."""
