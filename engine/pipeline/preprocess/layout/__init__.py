"""Rewrite a report in one plain layout, however it was typed or exported."""
