"""The results of stains and molecular tests on the tumour."""
