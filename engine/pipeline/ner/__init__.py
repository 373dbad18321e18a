"""Find the mentions: sites, diagnoses, measurements, TNM categories, specimens and node counts."""
