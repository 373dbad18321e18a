# The rules' own ranking: the weights that training starts from, and that a feature keeps if no label speaks to it.
site:
  origin: 3
  tumour: 2
  implied: 2.5
  lesion: 0.7
  procedure: 0.7
  spread: -1.5
  extension: -0.5
  default for the histology: 2
  usual for the histology: 0.7
  share of support >= 1: 1
  share of names >= 1: 0.7
  unknown primary, spread True: 1.2
  none, no cancer affirmed: 5
  none, spread: -4
size:
  role tumour: 3
  role unknown: -1
  role specimen: -3
  role margin: -6
  role node: -6
  role deposit: -4
  role depth: -3
  role in_situ: -0.5
  role prior: -3
  role legend: -6
  role other: -6
  tumour in synoptic: 2
  tumour in diagnosis: 1.5
  tumour in history: -1
  largest in its section True: 1
subsite:
  site: 1
  cancer: 1
  linked: 2
  part: -1
  part, tumour True: 1
  part beside its organ: 1
  order 0: 0.5
side:
  own True, site: 2
  tumour, present: 2
  share >= 1: 1
  word >= 1: 0.1
  tumour on both sides: 5
spread:
  role spread: 3
  role involved: 1
  role tumour: -1
  role lesion: -3
  role extension: -4
  role nearby: -3
  tumour to node: 3
  spread to same: -4
  involved to neighbour: -3
  count: 2
  stage: 2
