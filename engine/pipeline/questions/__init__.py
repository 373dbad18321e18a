"""The questions that the ranker answers. Each module lists a question's candidates and describes them in features."""
