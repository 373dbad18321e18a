import pytest


def events(nlp, text, kind):
    return [(each.date, each.code and each.code[:3]) for each in nlp(text)._.tumour.events if each.kind == kind]


@pytest.mark.parametrize(
    ("typed", "date"),
    [
        ("on 2021-03-05", "2021-03-05"),
        ("on 3/15/2021", "2021-03-15"),
        ("on 15.03.21", "2021-03-15"),
        ("on 5th March 2021", "2021-03-05"),
        ("on 05-Mar-21", "2021-03-05"),
        ("on Mar. 5, 2021", "2021-03-05"),
        ("in March of 2021", "2021-03"),
        ("in Sept '21", "2021-09"),
        ("03/2021", "2021-03"),
        ("in 1998", "1998"),
    ],
)
def test_a_date_is_as_exact_as_it_is_typed(nlp, typed, date):
    text = f"She has colon cancer, diagnosed {typed}."
    (event,) = nlp(text)._.tumour.events
    assert (event.kind, event.date, event.other_date) == ("diagnosis", date, None)
    assert event.evidence[0].text in typed


@pytest.mark.parametrize(
    ("heading", "readings"),
    [
        ("", ("2021-03-05", "2021-05-03")),
        ("Seen 25/06/2024.", ("2021-05-03", None)),
        ("Seen 6/25/24.", ("2021-03-05", None)),
    ],
)
def test_day_and_month_are_ordered_by_the_reports_other_dates(nlp, heading, readings):
    (event,) = nlp(f"{heading}\n\nShe has colon cancer, diagnosed on 3/5/2021.")._.tumour.events
    assert (event.date, event.other_date) == readings


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("PMH: MI 2015, left breast cancer 2008, asthma 2001.", [("2008", "C50")]),
        ("She has breast cancer. Diabetes was diagnosed in 2010.", []),
        ("She has breast cancer. Her mother had breast cancer in 1990.", []),
        ("She has endometrial cancer, FIGO 2009 stage IA.", []),
        ("She has colon cancer, on capecitabine 2000 mg daily.", []),
        ("She has colon cancer.\nDate of diagnosis: 14 June 2020", [("2020-06-14", None)]),
        ("She has colon cancer.\n\n2/2020  Bleeding. Biopsy showed adenocarcinoma.", [("2020-02", None)]),
    ],
)
def test_a_diagnosis_takes_only_its_own_date(nlp, text, found):
    assert events(nlp, text, "diagnosis") == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Colon cancer, resected in 2021, now with liver metastases.", []),
        ("Colon cancer, resected in 2021, with liver metastases in May 2023.", [("2023-05", "C22")]),
        ("She has colon cancer. In May 2023, a scan showed liver metastases.", [("2023-05", "C22")]),
        (
            "Colon cancer. Liver metastases appeared in 2022 and lung metastases in 2023.",
            [("2022", "C22"), ("2023", "C34")],
        ),
        ("Colon cancer.\nComparison:\n3/24/2025\n\nThe liver metastases are larger.", []),
    ],
)
def test_a_metastasis_takes_only_its_own_date(nlp, text, found):
    assert events(nlp, text, "metastasis") == found


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("Breast cancer, treated in 2015, which recurred in June 2019.", ["2019-06"]),
        ("Skin, mastectomy scar, biopsy: Recurrent invasive ductal carcinoma of the breast.", [None]),
        ("Breast cancer, treated in 2015, with no evidence of recurrence.", []),
        ("Breast cancer. We discussed her risk of recurrence.", []),
        ("Thyroid cancer. The recurrent laryngeal nerve is intact.", []),
    ],
)
def test_a_recurrence_must_be_stated(nlp, text, dates):
    assert [date for date, _ in events(nlp, text, "recurrence")] == dates


def test_a_history_in_two_columns_is_no_table_with_a_header(nlp):
    text = """She has pancreatic cancer.

Oncology History
11/2023  Jaundice. Biopsy showed adenocarcinoma
11/30/2023  Whipple
6/25/2024  Scan showed liver metastases
"""
    assert events(nlp, text, "metastasis") == [("2024-06-25", "C22")]
