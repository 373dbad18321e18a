import pytest


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Colon, resection: adenocarcinoma. The carcinoma invades fat.", "8140/3"),
        ("Lung, biopsy: non-small cell carcinoma, favor adenocarcinoma.", "8140/3"),
        ("Lung, biopsy: non-small cell carcinoma, cannot exclude adenocarcinoma.", "8046/3"),
        ("Left kidney: renal cell carcinoma (clear cell type), 4 cm.", "8310/3"),
        ("Left kidney: renal cell carcinoma.\nSubtype: Chromophobe\nSize: 4 cm", "8317/3"),
        ("Left kidney: renal cell carcinoma with focal papillary features.", "8312/3"),
        ("Colon: adenocarcinoma with mucinous features.", "8140/3"),
        ("Colon: adenocarcinoma, moderately differentiated, mucinous type.", "8480/3"),
        ("Thyroid: papillary carcinoma, 2 cm.\nVariant: follicular", "8340/3"),
        ("Thyroid: papillary carcinoma, 3 cm. A separate papillary microcarcinoma.", "8260/3"),
        ("Breast: ductal carcinoma in situ. Invasive lobular carcinoma.", "8520/3"),
        ("Breast: ductal carcinoma in situ. No invasive carcinoma. The carcinoma spans 2 cm.", "8500/2"),
        ("Breast: ductal carcinoma in situ and lobular carcinoma in situ.", "8522/2"),
        ("Breast: invasive carcinoma with ductal and lobular features.", "8522/3"),
        ("Breast: invasive and in situ carcinoma, ductal type.", "8500/3"),
        ("She has invasive ductal breast cancer.", "8500/3"),
        ("Brain: astrocytoma.\nWHO grade: III", "9401/3"),
        ("Testis: seminoma (60%), embryonal carcinoma (30%) and yolk sac tumor (10%).", "9085/3"),
        ("Testis: seminoma. No embryonal carcinoma is seen.", "9061/3"),
        ("Brain: astrocytoma, IDH-mutant, CNS WHO grade 3.", "9401/3"),
        ("Pleura: malignant mesothelioma.\nHistologic type: biphasic", "9053/3"),
        ("Lung: adenocarcinoma, acinar predominant, with a lepidic component.", "8550/3"),
        ("CLINICAL HISTORY: Squamous cell carcinoma?\nDIAGNOSIS: Lung, biopsy: adenocarcinoma.", "8140/3"),
        ("FROZEN SECTION DIAGNOSIS: Astrocytoma.\nFINAL DIAGNOSIS: Brain: glioblastoma.", "9440/3"),
        ("Mother had lobular carcinoma. Right breast biopsy shows invasive ductal carcinoma.", "8500/3"),
        ("Liver, biopsy: metastatic adenocarcinoma, consistent with a colonic primary.", "8140/3"),
        ("Lymph node, excision: non-Hodgkin lymphoma, diffuse large B-cell lymphoma.", "9680/3"),
        ("Colon, biopsy: tubular adenoma. No carcinoma.", None),
        ("Left breast, lumpectomy: Invasive mammary carcinoma, grade 2.", "8500/3"),
        ("Thyroid: Papillary thyroid carcinoma, classical type, 3 cm.\nTall cell variant: not identified", "8260/3"),
        (
            "Left testis: Non-seminomatous germ cell tumor:\n- Embryonal carcinoma (90%)\n- Focal yolk sac tumor (10%)",
            "9085/3",
        ),
        ("Left testis: Seminoma.\nEmbryonal carcinoma: 0%\nYolk sac tumor: 0%\nTeratoma: 0%", "9061/3"),
        (
            "Left eye, enucleation: Malignant melanoma of the choroid.\nCell type: spindle 70%, epithelioid 30%",
            "8770/3",
        ),
        ("Left eye: Choroidal melanoma composed of spindle cells (95%) and epithelioid cells (5%).", "8772/3"),
        ("Colon: Adenocarcinoma with mucinous differentiation (>50%).", "8480/3"),
        ("Colon: Adenocarcinoma with mucinous differentiation (<50%).", "8140/3"),
        ("Sigmoid colon: Invasive adenocarcinoma, intestinal type.", "8140/3"),
        (
            "Brain, left frontal: Astrocytoma.\nMitoses: 6 per 10 HPF\nNecrosis: absent\nHistologic grade: WHO III",
            "9401/3",
        ),
        ("Cervix: Invasive endocervical adenocarcinoma, usual type.", "8384/3"),
    ],
)
def test_the_most_exact_histology_that_is_diagnosed(nlp, text, code):
    histology = nlp(text)._.tumour.histology
    assert (histology and histology.code) == code


def test_evidence_holds_the_name_and_its_subtype(nlp):
    histology = nlp("Left kidney: renal cell carcinoma, 4 cm (clear cell type).")._.tumour.histology
    assert [evidence.text for evidence in histology.evidence] == ["renal cell carcinoma", "clear cell"]


def test_no_two_shipped_histologies_are_each_more_exact_than_the_other(nlp):
    narrower = nlp.lexicon.narrower_morphologies
    assert not [(one, other) for one in narrower for other in narrower[one] if one in narrower.get(other, ())]
