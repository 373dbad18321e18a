own: 2
side: -1
node: -1.5
site: -2
neighbour: -1
role tumour: 2
role origin: 2
role spread: -3
beside laterality: 3
share >= 1: 0.5
tumour on both sides: 5
a heading on both sides: 3
a finding on both sides: 1
just before the organ True: 2
tumour on both sides of C56: 3.5
