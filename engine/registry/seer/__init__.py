"""SEER's rules on whether two tumours are one primary or two."""
