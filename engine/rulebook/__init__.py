"""YAML to validated rules."""
