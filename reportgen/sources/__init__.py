"""Reads case files, pages, settings and prediction tables into validated values, or into problems with positions."""
