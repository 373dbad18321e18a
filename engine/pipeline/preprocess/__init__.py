"""From tokens to words, sentences and sections."""
