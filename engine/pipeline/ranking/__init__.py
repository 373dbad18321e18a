"""The ranker. Each task lists its candidates and describes them in named features."""
