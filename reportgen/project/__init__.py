"""Loads a source folder or one case, evaluates the cases in order, and resolves and checks what prose refers to."""
