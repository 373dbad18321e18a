own True, site: 2
tumour, present: 2
share >= 1: 1
word >= 1: 0.1
tumour on both sides: 5
