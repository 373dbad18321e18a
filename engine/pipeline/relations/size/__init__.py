"""What each measurement measures."""
