"""Whether each mention is affirmed, negated, hedged, past or a relative's, and how certain a diagnosis is."""
