"""What kind of report it is, and what each part of it is for."""
