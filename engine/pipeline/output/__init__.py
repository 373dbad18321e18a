"""Check the record, estimate its confidence, and write it on the `Doc`."""
