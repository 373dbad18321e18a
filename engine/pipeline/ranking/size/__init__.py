"""Which measurement is the primary tumour's."""
