role spread: 3
role involved: -0.5
role tumour: -2
role lesion: -4
role extension: -5
role nearby: -4
link site-metastasis spread: 1.5
link metastasis-in spread: 1.5
link implied spread: 1
link site-with-metastasis spread: -0.5
link more-metastases spread: -1.5
link site-then-metastasis spread: -2.5
link topic spread: -2.5
link site-cancer tumour: -3
topic far: -1
topic on tissue True: 1
taken: -3
qualifier: -5
tumour to node: 3
involved to node: 2
tumour to fluid: 3
involved to fluid: 1
spread to fluid: -3
spread to region: -1.5
spread to same: -6
same lung: 3
same lung, other side True: 2
involved to neighbour: -3
tumour to neighbour: -2
tumour to peritoneum: 1.5
involved to peritoneum: 1.5
involved by recurrence: 1.5
involved by a blood cancer: 1.5
involved beside spread: 1
tumour beside spread: 1.5
own heading, tumour, specimen: 1.5
own heading, involved, specimen: 1.5
heading names the primary, spread to nodes False: -4
heading names the primary, tumour to nodes False: -4
heading names the primary, involved to nodes False: -4
heading is shared: -1.5
one of alternatives in pathology: -3
a label: -4
an empty label: -6
beside trace: -4
denied by the final word: -6
denied later in note, nodes False: -1
denied later in imaging, nodes False: -1
answered as benign: -1
one of many N categories: -4
none, N0 in pathology: 2
none, every count is zero: 1.5
none, M0 in pathology: 1.5
count: 3
count denied: -5
count beside trace: -5
count beside nodes False: -1
stage: 3
stage N1c: -4
