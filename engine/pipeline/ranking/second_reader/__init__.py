"""A second opinion on a report, from a small model that sees its words and none of the rules' features."""
