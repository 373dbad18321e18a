cancer, general False: 2
cancer, general True: 1
spread, general False: 1
no claim: -4
plural: -1
none, claims only in the request for pathology: 3
none, no claim in the conclusion of pathology: 2
none, overturned: 1
