"""Tables: the rows of each format, and the reports that they make."""

from engine.batch.tables.formats import READERS, json_rows

__all__ = ["READERS", "json_rows"]
