import pytest


@pytest.mark.parametrize(
    ("text", "procedure"),
    [
        ("DIAGNOSIS: Left breast, core biopsy: invasive ductal carcinoma. Gross: two cores.", "biopsy"),
        (
            "FINAL DIAGNOSIS: Left breast, partial mastectomy: invasive ductal carcinoma with biopsy "
            "site. Sentinel lymph node, biopsy: negative.",
            "excision",
        ),
        (
            "FINAL DIAGNOSIS: A. Left breast, core biopsy: invasive carcinoma.\nB. Axillary lymph node, "
            "dissection: negative.",
            "biopsy",
        ),
        (
            "CLINICAL HISTORY: Colectomy in 2019.\nFINAL DIAGNOSIS: Liver, needle biopsy: metastatic adenocarcinoma.",
            "biopsy",
        ),
        ("FINAL DIAGNOSIS: Bladder, transurethral resection: urothelial carcinoma.", "excision"),
        (
            "FINAL DIAGNOSIS: Skin, shave biopsy: melanoma, at the resection margin. Re-excision is recommended.",
            "biopsy",
        ),
        ("FINAL DIAGNOSIS: Right colon, hemicolectomy: adenocarcinoma. Liver, biopsy: benign.", "resection"),
    ],
)
def test_the_widest_procedure_on_the_primary(nlp, text, procedure):
    assert nlp(text)._.tumour.procedure.value == procedure
