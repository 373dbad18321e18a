"""What the components know about one report: its words, its annotations and the record so far."""
