"""What a cancer registry makes of reports."""
