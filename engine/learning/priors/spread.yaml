role spread: 3
role involved: -0.7
role tumour: -2
role lesion: -4
role extension: -5
role nearby: -4
link site-metastasis spread: 1.5
link metastasis-in spread: 1.5
link metastasis-invading involved: 1.5
link implied spread: 1
link site-with-metastasis spread: -0.5
link more-metastases spread: -1
link site-then-metastasis spread: -2.5
link site-cancer tumour: -3
taken: -5
qualifier: -5
tumour to node: 3
involved to node: 2
tumour to fluid: 3
involved to fluid: 1
spread to fluid: -3
spread to same: -6
same lung: 3
involved to neighbour: -3
tumour to neighbour: -2
tumour to peritoneum: 2
involved to peritoneum: 1.5
involved by recurrence: 1
involved by a blood cancer: 1.5
involved beside spread: 1
tumour beside spread: 1.5
own heading, tumour, specimen: 2.5
own heading, tumour to peritoneum: 1
own heading, tumour to liver: 2
own heading, tumour to bone: 2
own heading, tumour to pleura: 1.5
own heading, tumour to adrenal: 1.5
own heading, tumour to lung: 1
own heading, tumour to ovary: 1.5
own heading, tumour to lymph_node: 1
own heading, involved to peritoneum: 1.5
own heading, involved to liver: 2
own heading, involved to bone: 2
own heading, involved to pleura: 1.5
own heading, involved to adrenal: 1.5
own heading, involved to lung: 1
own heading, involved to ovary: 1
own heading, involved to lymph_node: 1
own heading, involved, specimen: 1.5
heading names the primary, spread to nodes False: -4
heading names the primary, tumour to nodes False: -4
heading names the primary, involved to nodes False: -4
one of alternatives in pathology: -6
a label in pathology: -6
a label in imaging: -2
a label in note: -2
an empty label in pathology: -7
an empty label in imaging: -4
an empty label in note: -5.5
beside trace: -4
denied by the final word: -6
denied later in note, nodes False: -1
denied later in imaging, nodes False: -1
answered as benign: -1
none, N0 in pathology: 2
none, every count is zero: 1.5
none, M0 in pathology: 1.5
count: 3
count denied: -5
count beside trace: -5
count beside nodes False: -1
stage: 3
stage N1c: -4
topic: -3
topic last: 1
topic most spoken of: 0.5
topic sampled True: 1
topic on tissue: 1
topic with its source: 1
topic back >= 2: -0.5
topic back >= 5: -1
topic in the first sentence: -2
"topic, with other spread placed True": -1
same lung, other side: 2
same lung in pathology: -1.5
same bone: 3
heading is shared, first True: -1
heading is shared, first False: -2.5
heading is shared by peritoneum: 2
below the heading >= 2: -0.5
below the heading >= 4: -1
below the heading >= 8: -2
spread to region: -1
spread by deposit: -1.5
tumour held to node: 1
lesion held to node: 5.5
involved beside extension: -1
involved beside margin: -2
involved beside spread to node: 1
involved beside cancer to node: 1
involved not final: -2
tumour not final: -1
across a full stop: -4
a cancer of that organ: -6
tumour beside its source: 4
topic only a region: -2
gap in site-then-metastasis >= 14: -0.5
a title in pathology: -5
deposit to soft_tissue in pathology: -4
travel to neighbour: -5.5
travel in pathology: -2
link metastatic-cancer-then-site in pathology: -3
spread not final: -1
involved, deep in a sentence: -2
involved to node in imaging: 1
count beside nodes True: 0.5
link site-involvement involved: 2.5
link site-disease involved: -2
disease of lymph_node: 1.5
disease of peritoneum: 2
disease of bone: 1.7
involved to liver: 1
involved to bone: 1
involved to brain: 1
involved to lung: 0.5
tumour to liver: 1
tumour to bone: 1
tumour on tissue: 0.5
tumour on tissue to node: 0.5
tumour with the primary's histology, by heading: 1
tumour with the primary's histology, by frame: 0.5
denied, and only probable in note: -2
region beside bone or skin: -4
none, N0 in note: 1
involved to far in note: 1
involved to far in imaging: 1
the reason for a node's removal: -3
answered by benign tissue: -1.5
extension to node: 5.5
topic removed in this sentence: 1.5
denied under this heading: -3
heading is an operation: -1.5
heading over a line about the primary: -2
involved to node in note: 1
tumour to node in note: 0.5
topic of a cancer: -2
involved by cancer to fluid: 2.5
topic on a scan: 1
link site-involvement involved to nodes: 0.5
link label involved to nodes: 0.5
listed with the primary: -4
findings, then what they are consistent with: 1.5
topic by sameness: 2
topic by involved: 0.5
"disease, with the cancer named True": 2
said in general: -3.5
in a note's discussion: -1.5
below a specimen in a note: -2
below a label in a note: -2
travel to same: -2
stage in the request, N0 True: -6
own heading, tumour to pleura next to C34: 5
said to be direct: -4
the primary's name, in a far organ, in note: 3
the primary's name, in a far organ, in imaging: 2
disease of brain: 2
disease of pleura: 1
disease of liver: 0.5
same skin: 4
same soft_tissue: 2
