"""The numbers of lymph nodes that were examined and were positive."""
