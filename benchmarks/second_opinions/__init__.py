"""The parts of benchmarks/second_reader.py: the folds, each method, and how its answers are judged."""
