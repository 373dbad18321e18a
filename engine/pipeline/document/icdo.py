"""The shape of ICD-O-3's codes: a site is C34.1, in the organ C34, and a morphology is 8140/3."""

PERITONEUM = "C48.2"
REGIONS = "C76"
"""Ill-defined sites, such as the neck or a limb."""
LIMB_BONES, AXIAL_BONES = "C40", "C41"
BLOOD = "C42"
"""The blood, marrow and spleen."""
NODES = "C77"
UNKNOWN_PRIMARY = "C80"
IN_SITU = "2"
"""The behaviour of a tumour that has not invaded."""
ANY_CANCER = "8000/3"
ANY_IN_SITU = "8000/2"
ANY_TUMOUR = "8000/1"
"""One of which it is not known whether it is malignant."""
NODE_GROUP = "lymph_node"
UNSPECIFIED = "unspecified"
"""The group of spread with no site named."""


def digits_in(ranges: tuple[str, ...]) -> frozenset[str]:
    """The four-digit morphology codes that a rule's codes and ranges stand for."""
    return frozenset(str(code) for span in ranges for code in range(int(span[:4]), int(span[-4:]) + 1))
