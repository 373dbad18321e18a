role tumour: 2
role unknown: -1
role specimen: -3
role margin: -6
role node: -6
role deposit: -4
role depth: -4
role in_situ: -0.5
role prior: -3
role legend: -6
role other: -5
may be the primary: 1.5
tumour, place same: 0.5
tumour, place other: -1.5
tumour, place another cancer: -3
tumour, place node: -3
tumour, place metastatic: -2.5
mm >= 250: -1.5
mm >= 400: -5
only metastases are diagnosed, in pathology: -5
only metastases are diagnosed, in note: -1
only metastases are diagnosed, in imaging: -1
defines a stage: -3
under a millimetre: -1.5
no unit: -0.5
from history, in pathology: -1
from history, in imaging: -1
beside benign: -0.5
beside harmless: -1
some time after the diagnosis: -1.5
role later: -2
role benign: -2
a better source has a size: -2.5
smaller than another from its source: -2
not the greatest dimension: -3
another is the invasive part: -2
an organ that is replaced: 3
a lesion after the operation: -2
of something negated: -2
of something hypothetical: -2
of something family: -4
from correction, in pathology: 2
from correction, in imaging: 2
from correction, in note: 2
the largest organ, where tumour replaces it: 6
another is in the organ, in note: -0.7
place region, with spread True: -1.5
the last lesion was the organ's True: 0.7
the last lesion was the organ's False: -0.7
only other organs have lesions, with spread True: -1.5
only other organs have lesions, with spread False: -0.5
after a recurrence: -1.5
