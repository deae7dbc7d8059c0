"""Workbooks. A library gives the values, and a survey of the sheet adds what it leaves out."""
