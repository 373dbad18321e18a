certainty: 1
