"""Train the second reader, and learn how far to trust it."""
