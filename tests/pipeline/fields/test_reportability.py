import pytest

import engine


def diagnosed(nlp, diagnosis):
    return nlp(f"FINAL DIAGNOSIS:\n{diagnosis}")._.tumour


@pytest.mark.parametrize(
    ("diagnosis", "reportable"),
    [
        ("Sigmoid colon, resection: Invasive adenocarcinoma, 4 cm.", True),
        ("Skin, back, excision: Melanoma in situ.", True),
        ("Skin, forearm, excision: Merkel cell carcinoma.", True),
        ("Vulva, excision: Invasive squamous cell carcinoma.", True),
        ("Skin of vulva, excision: Basal cell carcinoma.", True),
        ("Skin, scrotum, excision: Squamous cell carcinoma.", True),
        ("Cervix, cone: Invasive squamous cell carcinoma.", True),
        ("Cerebellum, resection: Pilocytic astrocytoma.", True),
        ("Left breast, excision: Lobular carcinoma in situ.", True),
        ("Skin, left cheek, shave: Basal cell carcinoma, nodular.", False),
        ("Skin, scalp, shave: Invasive squamous cell carcinoma.", False),
        ("Skin, left shin, punch: Squamous cell carcinoma in situ (Bowen disease).", False),
        ("Cervix, LEEP: High-grade squamous intraepithelial lesion (CIN 3).", False),
        ("Cervix, cone: Adenocarcinoma in situ.", False),
        ("Prostate, biopsy: High-grade prostatic intraepithelial neoplasia.", False),
        ("Left ovary, oophorectomy: Serous borderline tumor.", False),
        ("Colon, polypectomy: Tubular adenoma with high-grade dysplasia.", False),
        ("Colon, polypectomy: Hyperplastic polyp.", False),
        ("Soft tissue, left thigh, excision: Schwannoma.", False),
        ("Liver, biopsy: Cavernous hemangioma.", False),
        ("Dura, biopsy: Fibrosis. No evidence of meningioma.", False),
        ("Esophagus, biopsy: Barrett mucosa, negative for high-grade dysplasia.", False),
    ],
)
def test_reportable_by_site_and_histology(nlp, diagnosis, reportable):
    tumour = diagnosed(nlp, diagnosis)
    assert (tumour.reportable, tumour.non_malignant_tumour) == (reportable, None)


@pytest.mark.parametrize(
    ("text", "site", "side", "code", "mm"),
    [
        ("DIAGNOSIS:\nBrain, left frontal: Meningioma, WHO grade 1, 3.2 cm.", "C70.0", "left", "9530/0", 32),
        ("DIAGNOSIS:\nRight parietal mass, resection: Atypical meningioma.", "C70.0", "right", "9539/1", None),
        ("DIAGNOSIS:\nThoracic spine, tumor, resection: Psammomatous meningioma.", "C70.1", None, "9533/0", None),
        ("DIAGNOSIS:\nPituitary, transsphenoidal resection: Pituitary adenoma.", "C75.1", None, "8272/0", None),
        ("DIAGNOSIS:\nSuprasellar mass: Craniopharyngioma, adamantinomatous type.", "C75.2", None, "9351/1", None),
        ("DIAGNOSIS:\nCerebellum, resection: Hemangioblastoma.", "C71.6", None, "9161/1", None),
        ("DIAGNOSIS:\nVulva, excision: Vulvar intraepithelial neoplasia 3 (VIN III).", "C51.9", None, "8077/2", None),
        ("DIAGNOSIS:\nAnal canal, biopsy: High-grade squamous intraepithelial lesion.", "C21.1", None, "8077/2", None),
        ("DIAGNOSIS:\nPancreas, resection: IPMN with high-grade dysplasia.", "C25.9", None, "8453/2", None),
        ("DIAGNOSIS:\nStomach, polyp: Tubular adenoma with high-grade dysplasia.", "C16.9", None, "8148/2", None),
        ("DIAGNOSIS:\nRight cerebellopontine angle: Schwannoma, CNS WHO grade 1.", "C72.4", "right", "9560/0", None),
        ("DIAGNOSIS:\nVagina, biopsy: VAIN 3.", "C52.9", None, "8077/2", None),
        ("DIAGNOSIS:\nEndometrium, curettage: Endometrioid intraepithelial neoplasia.", "C54.1", None, "8380/2", None),
        ("MRI BRAIN\nIMPRESSION: 14 mm left vestibular schwannoma.", "C72.4", "left", "9560/0", 14),
        ("MRI BRAIN\nIMPRESSION: 2.1 cm right parafalcine meningioma.", "C70.0", "right", "9530/0", 21),
        ("MRI BRAIN\nIMPRESSION: Pituitary macroadenoma, 1.8 cm.", "C75.1", None, "8272/0", 18),
        ("MRI\nIMPRESSION: Left vestibular schwannoma with 3 mm of interval growth.", "C72.4", "left", "9560/0", None),
        ("She has a known meningioma. Her left knee is swollen.", "C70.9", None, "9530/0", None),
    ],
)
def test_a_tumour_that_is_reportable_but_no_cancer(nlp, text, site, side, code, mm):
    tumour = nlp(text)._.tumour
    other = tumour.non_malignant_tumour
    assert (tumour.finding, tumour.primary_site, tumour.reportable) == ("none", None, True)
    assert (other.site.code, other.site.laterality, other.histology.code) == (site, side, code)
    assert (other.size and other.size.mm) == mm


@pytest.mark.parametrize(
    "text",
    [
        "CLINICAL HISTORY: Meningioma.\nFINAL DIAGNOSIS:\nDura, biopsy: Granulomatous inflammation.",
        "Her mother had a meningioma.",
        "MRI BRAIN\nINDICATION: Rule out pituitary adenoma.\nIMPRESSION: Normal study.",
    ],
)
def test_a_tumour_that_is_not_diagnosed_is_not_reported(nlp, text):
    assert nlp(text)._.tumour.reportable is False


def test_a_meningioma_is_kept_beside_a_cancer(nlp):
    text = "MRI BRAIN\nHISTORY: Left breast cancer.\nIMPRESSION: No metastases. 12 mm right frontal meningioma."
    tumour = nlp(text)._.tumour
    assert (tumour.primary_site.code, tumour.non_malignant_tumour.histology.code) == ("C50.9", "9530/0")


def test_another_registry_adds_its_own_rows(tmp_path):
    (tmp_path / "ours.yaml").write_text(
        "reportability:\n"
        "- {id: our-skin, sites: [C44], behaviours: [3], is_reportable: true}\n"
        "- {id: our-cervix, sites: [C53], behaviours: [2], is_reportable: true}\n"
    )
    nlp = engine.load(rules=tmp_path)
    assert diagnosed(nlp, "Skin, left cheek, shave: Basal cell carcinoma.").reportable
    assert diagnosed(nlp, "Cervix, LEEP: CIN 3.").non_malignant_tumour.site.code == "C53.9"


def test_a_skin_carcinoma_does_not_hide_a_melanoma(nlp):
    tumour = nlp("FINAL DIAGNOSIS:\nA. Skin, nose: Basal cell carcinoma.\nB. Skin, back: Melanoma in situ.")._.tumour
    assert tumour.reportable
    assert tumour.histology.code.startswith("87") or tumour.needs_review


def test_two_skin_carcinomas_are_neither_reportable_nor_flagged_for_it(nlp):
    text = "FINAL DIAGNOSIS:\nA. Skin, nose: Basal cell carcinoma.\nB. Skin, ear: Squamous cell carcinoma."
    tumour = nlp(text)._.tumour
    assert not tumour.reportable
    assert not any("reportable" in reason for reason in tumour.review_reasons)


@pytest.mark.parametrize(
    "diagnosis", ["Marrow: Plasma cell neoplasm, consistent with MGUS.", "Skin: Pilomatrix carcinoma."]
)
def test_a_more_exact_name_can_make_a_tumour_unreportable(nlp, diagnosis):
    assert nlp(f"FINAL DIAGNOSIS:\n{diagnosis}")._.tumour.reportable is False
