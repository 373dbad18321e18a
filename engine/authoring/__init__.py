"""Tools for rule authors that need the pipeline: check, diff and explain."""
