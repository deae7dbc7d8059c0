"""Assembles the site as paths and bytes, and is the only package that writes."""
