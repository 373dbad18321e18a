"""The dated steps of a cancer's course that a report tells of."""
