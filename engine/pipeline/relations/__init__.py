"""Tie sizes and sites to the things that they are said of."""
