import pytest


@pytest.mark.parametrize(
    ("text", "grade"),
    [
        ("Colon: moderately differentiated adenocarcinoma.", "differentiation 2"),
        ("Colon: poorly to moderately differentiated adenocarcinoma.", "differentiation 3"),
        ("Colon: adenocarcinoma.\nHistologic grade: Low grade", "differentiation low"),
        ("Colon: adenocarcinoma, G2, arising in an adenoma with high-grade dysplasia.", "differentiation 2"),
        ("Tongue: squamous cell carcinoma, grade II-III.", "differentiation 3"),
        ("Breast: invasive ductal carcinoma, Nottingham grade II of III.", "nottingham 2"),
        ("Breast: invasive ductal carcinoma, Nottingham score 8/9.", "nottingham 3"),
        ("Breast: invasive ductal carcinoma, SBR grade 1. DCIS, grade 3.", "nottingham 1"),
        ("Breast: invasive carcinoma, grade 1.\nDuctal carcinoma in situ.\nGrade: 3", "differentiation 1"),
        ("Breast: invasive carcinoma.\nNuclear grade: 3\nMitotic score: 1\nOverall grade: 2", "nottingham 2"),
        ("Breast: ductal carcinoma in situ, high grade.", "differentiation high"),
        ("Breast: ductal carcinoma in situ, nuclear grade 2.", "differentiation 2"),
        ("Prostate: adenocarcinoma, Gleason score 3 + 4 = 7 (grade group 2).", "gleason 3+4=7"),
        ("Prostate: adenocarcinoma, Gleason 7 (4+3) with tertiary pattern 5.", "gleason 4+3=7"),
        ("Prostate: adenocarcinoma.\nPrimary pattern: 4\nSecondary pattern: 5", "gleason 4+5=9"),
        ("Prostate: adenocarcinoma.\nGleason grade\nPrimary 4\nSecondary 3\nScore 7", "gleason 4+3=7"),
        ("Prostate: adenocarcinoma.\nGleason score (primary + secondary): 4 + 3 = 7", "gleason 4+3=7"),
        ("Prostate: adenocarcinoma.\nGleason score (dominant nodule): 7", "gleason 7"),
        ("Prostate: adenocarcinoma, Gleason pattern 3 + pattern 4.", "gleason 3+4=7"),
        ("Prostate: adenocarcinoma.\nMajor Gleason pattern: 4\nMinor Gleason pattern: 3", "gleason 4+3=7"),
        ("Prostate cancer, Gleason 7.", "gleason 7"),
        ("Prostate: adenocarcinoma, ISUP grade group 3.", "grade_group 3"),
        ("Prior biopsy showed Gleason 4+4. Prostatectomy: adenocarcinoma, Gleason 3+4.", "gleason 3+4=7"),
        ("Kidney: renal cell carcinoma, Fuhrman nuclear grade III/IV.", "fuhrman 3"),
        ("Kidney: renal cell carcinoma.\nHistologic grade (WHO/ISUP): G2", "isup 2"),
        ("Kidney: renal cell carcinoma, ISUP nuclear grade 4.", "isup 4"),
        ("Brain: glioblastoma, WHO grade IV.", "who 4"),
        ("Brain: oligodendroglioma, grade 2. The features do not warrant grade 3.", "who 2"),
        ("Bladder: high-grade urothelial carcinoma, poorly differentiated.", "who high"),
        ("Endometrium: endometrioid adenocarcinoma, FIGO grade 1, nuclear grade 2, FIGO stage II.", "figo 1"),
        ("Liver: hepatocellular carcinoma, well differentiated. Chronic hepatitis, grade 3.", "differentiation 1"),
        ("Pancreas: adenocarcinoma. High-grade PanIN.", None),
        ("Rectum: adenocarcinoma. Tumor regression grade 2.", None),
        ("Lung cancer on treatment, with grade 3 neutropenia and a low-grade fever.", None),
        ("Lung cancer on treatment. She had grade 3 colitis and grade 2 anemia.", None),
        ("Cervix: carcinoma.\nG1: Well differentiated\nG2: Moderately differentiated\nG3: Poorly differentiated", None),
    ],
)
def test_grade_in_its_own_system(nlp, text, grade):
    found = nlp(text)._.tumour.grade
    assert (found and f"{found.system} {found.value}") == grade
