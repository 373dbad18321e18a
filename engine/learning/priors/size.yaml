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
