"""Batch runs: from folders, files and tables to saved records.

`sources` finds the files, and `opening` hands each to `archives`, `documents`, `tables`, `hl7` or `fhir`. `readers`
then looks across the input, with `versions` and `identity`. `job` takes the reports through `workers` to `writers`.
"""
