"""The primary tumour's histology."""
