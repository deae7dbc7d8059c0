"""Reads a case file."""
