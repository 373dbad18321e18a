"""Every measured lesion of a scan or a note."""
