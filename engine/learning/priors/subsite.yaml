a site: 0.5
a cancer: 1.5
a part: -0.5
a part beside its organ: 1
role origin: 2
role tumour: 1.5
role extension: -1.5
near after tumour: 1
near after cancer: 1
near after lesion: 1
near after origin: 1.5
beside margin: -1
in blocks: -1.5
overlapping: -2
not affirmed: -1.5
a checklist's label: -2.5
says where a node is, for a lymphoma False: -1.5
the region of the cancer: 2
