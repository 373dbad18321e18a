"""What each site has to do with the tumour."""
