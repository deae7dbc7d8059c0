"""Reads YAML into checked values that keep their positions."""
