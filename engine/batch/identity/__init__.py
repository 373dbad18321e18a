"""Whose report it is: what folders, page headers and birth dates say of the patient."""
