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
