"""Whether the cancer has spread to each group of sites."""
