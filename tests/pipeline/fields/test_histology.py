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
        ("Lung: adenocarcinoma, acinar predominant, with a lepidic component.", "8551/3"),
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


@pytest.mark.parametrize(
    ("diagnosis", "code"),
    [
        ("Left ovary, oophorectomy: High-grade serous carcinoma, 6 cm.", "8461/3"),
        ("Right fallopian tube: Serous carcinoma, low grade.", "8460/3"),
        ("Endometrium, biopsy: High-grade serous carcinoma.", "8441/3"),
        ("Lung, right upper lobe: Invasive adenocarcinoma, acinar predominant, 2.2 cm.", "8551/3"),
        ("Lung, right upper lobe: Minimally invasive adenocarcinoma, nonmucinous.", "8256/3"),
        ("Lung, left lower lobe: Minimally invasive adenocarcinoma, mucinous.", "8257/3"),
        ("Lung, left lower lobe: Invasive mucinous adenocarcinoma.", "8253/3"),
        ("Lung, left lower lobe: Adenocarcinoma in situ, nonmucinous.", "8250/2"),
        ("Colon, resection: Invasive mucinous adenocarcinoma.", "8480/3"),
        ("Prostate, needle biopsy: Acinar adenocarcinoma, Gleason 3+4=7.", "8140/3"),
        ("Base of tongue, biopsy: HPV-associated squamous cell carcinoma, p16 positive.", "8085/3"),
        ("Left tonsil: Nonkeratinizing squamous cell carcinoma.\nCOMMENT: p16 is positive.", "8085/3"),
        ("Vulva, excision: Invasive squamous cell carcinoma, HPV-independent.", "8086/3"),
        ("Larynx, biopsy: Squamous cell carcinoma, p16 positive.", "8070/3"),
        ("Left frontal lobe, resection: Astrocytoma, IDH-mutant, CNS WHO grade 4.", "9445/3"),
        ("Left frontal lobe, resection: Astrocytoma, IDH-mutant, CNS WHO grade 2.", "9400/3"),
        ("Left frontal lobe, resection: Glioblastoma, IDH-wildtype, CNS WHO grade 4.", "9440/3"),
        ("Lymph node, left cervical, excision: Small lymphocytic lymphoma.", "9823/3"),
        ("Bone marrow: Acute myeloid leukemia with NPM1 mutation.", "9877/3"),
        ("Bone marrow: Acute myeloid leukemia, NPM1 mutation not detected.", "9861/3"),
        ("Bone marrow: Myeloproliferative neoplasm, essential thrombocythaemia.", "9962/3"),
        ("Left femur, biopsy: Ewing sarcoma.", "9364/3"),
    ],
)
def test_codes_are_those_in_use_now(nlp, diagnosis, code):
    assert nlp(f"FINAL DIAGNOSIS:\n{diagnosis}")._.tumour.histology.code == code


@pytest.mark.parametrize(
    ("details", "code"),
    [
        ("low grade. pTa", "8130/2"),
        ("low grade. No invasion identified.", "8130/2"),
        ("high grade, noninvasive.", "8130/2"),
        ("high grade.\nLamina propria invasion: Not identified\nMuscularis propria: Present", "8130/2"),
        ("high grade. Negative for invasion of the lamina propria or muscularis propria.", "8130/2"),
        ("high grade, invading the lamina propria. pT1", "8130/3"),
        ("high grade, invading the lamina propria. No muscle invasion.", "8130/3"),
        ("high grade. No lymphovascular invasion.", "8130/3"),
        ("high grade, non-muscle-invasive.", "8130/3"),
    ],
)
def test_a_papillary_tumour_is_in_situ_when_invasion_is_denied(nlp, details, code):
    text = f"FINAL DIAGNOSIS:\nBladder, TURBT: Papillary urothelial carcinoma, {details}"
    assert nlp(text)._.tumour.histology.code == code
