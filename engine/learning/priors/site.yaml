origin: 2.5
tumour: 1.5
implied: 2
lesion: 0.7
procedure, past False: 0.7
spread: -2
extension: -0.5
support, past False: 1
default for the histology, rivals False: 2
usual for the histology: 0.7
share of support >= 1: 1
share of mentions >= 1: 0.7
unknown primary, spread True: 1.5
unknown primary, spread False: -2
carcinoma of C40: -3
carcinoma of C41: -3
carcinoma of C42: -3
carcinoma of C47: -3
carcinoma of C49: -3
carcinoma of C70: -3
carcinoma of C71: -2
carcinoma of C72: -3
organ C26: -1
organ C76: -1.5
has support inside a supported organ: 1.5
has a lesion inside a supported organ: 2
a part of it has support: -1
a part of it has a lesion: -0.5
support proven: 0.7
support provisional: -0.7
support general: -0.7
support aside: -0.7
holds a metastatic cancer: -1.5
origin by origin, in pathology: 1
only past, beside a current cancer True: -1.5
only past, beside a new diagnosis: -2
only passing, beside a current cancer True: -2.5
only passing, beside a new diagnosis: -1.5
only incidental, beside a current cancer True: -2
only incidental, beside a new diagnosis: -2
a lesion and its operation, with a new diagnosis True: 1
measured first, with a new diagnosis True, and a current cancer False: 1
only named, with spread True: -1
tumour in its fluid: -1
