"""The rules, compiled so that they can be found in a report."""
