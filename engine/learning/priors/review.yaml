certainty: 1
no side was found: -0.5
