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
