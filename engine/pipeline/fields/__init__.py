"""The record's values, one field to a module."""
