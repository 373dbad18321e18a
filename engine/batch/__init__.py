"""Many reports at once: readers, the runner, writers and Spark."""
