"""Whether invasive tumour is at a final margin, and how near it comes to a clear one."""
