"""Saved records made from a few words, for the tests of merging and export."""

from hypothesis import strategies as st

from engine.record import Biomarker, Grade, Histology, Metastasis, Nodes, Site, Size, StageGroup, Tnm, Tumour

BASES = {"pathology": "pathology", "imaging": "imaging", "note": "examination"}


def site(written):
    code, *side = written.split()
    return Site(code, f"site {code}", *side)


def spread(code, extent="distant", **more):
    group = {"C77": "lymph_node", "C80": "unspecified"}.get(code[:3], "other")
    return Metastasis(code, f"place {code}", group, extent=extent, **more)


def report(id, at="C50.9 left", kind="pathology", date=None, *, mm=None, type=None, tnm=None, patient="p", **more):
    stated = {next(letter for letter in part if letter in "TNM").lower(): part for part in (tnm or "").split()}
    fields = {
        "patient_id": patient,
        "report_date": date,
        "report_kind": kind,
        "finding": "malignant" if at else "none",
        "primary_site": site(at) if at else None,
        "primary_size": Size(mm, (mm,), basis=BASES[kind]) if isinstance(mm, int | float) else mm,
        "histology": Histology(type, f"type {type}") if type else None,
        "tnm": Tnm(**stated) if stated else None,
    }
    more = {key: tuple(value) if isinstance(value, list) else value for key, value in more.items()}
    return {"id": id, **Tumour(**fields | more).to_dict()}


def unread(id, patient="p"):
    return {"id": id, **Tumour(error="The file is not a PDF.", patient_id=patient).to_dict()}


def _maybe(*values):
    return st.sampled_from([None, *values])


_codes = st.sampled_from(["C50.9", "C50.4", "C34.1", "C34.3", "C18.7", "C20.9", "C61.9", "C77.3", "C80.9", "C42.1"])
_sites = st.builds(Site, _codes, st.text(max_size=8), _maybe("left", "right", "bilateral"))
_mm = st.floats(0, 5000)
_counts = st.none() | st.integers(0, 200)
_tumours = st.builds(
    Tumour,
    error=_maybe(None, None, None, "Unreadable."),
    patient_id=_maybe("12", "012", "a<b&c", "é" * 40, "\x00", " "),
    report_date=_maybe("2021-03-04", "20210501120000", "2023-09", "2020", "03/04/2021", "2021-02-30"),
    report_kind=st.sampled_from(list(BASES)),
    finding=st.sampled_from(["malignant", "history"]),
    primary_site=st.none() | _sites,
    primary_size=st.none()
    | st.builds(Size, _mm, st.lists(_mm, max_size=4).map(tuple), _maybe("<", ">"), basis=..., after_treatment=...),
    metastases=st.lists(
        st.builds(spread, _codes, st.sampled_from(["regional", "distant", "unknown"]), historical=st.booleans()),
        max_size=3,
    ).map(tuple),
    other_primaries=st.lists(_sites, max_size=2).map(tuple),
    histology=st.none() | st.builds(Histology, st.sampled_from(["8140/3", "8500/2", "9680/3", "8070/6"]), st.text()),
    grade=_maybe(Grade("gleason", "3+4=7"), Grade("nottingham", "2"), Grade("who", "high")),
    tnm=st.builds(Tnm, _maybe("ypT1c(m)", "T2", "cTX", "rpT4"), _maybe("pN0(i+)(sn)", "cN1"), _maybe("pMX", "cM0")),
    nodes=st.none() | st.builds(Nodes, _counts, _counts),
    stage_group=_maybe(StageGroup("IIIA"), StageGroup("IIIC1", "FIGO"), StageGroup("IV", "AJCC", "clinical")),
    biomarkers=st.sampled_from(
        [
            (),
            (Biomarker("ER", "positive", "95%", "IHC"), Biomarker("KRAS", "negative"), Biomarker("Ki-67", None, "20%")),
        ]
    ),
)
any_records = st.lists(_tumours, max_size=6).map(
    lambda tumours: [{"id": f"r{number}", **tumour.to_dict()} for number, tumour in enumerate(tumours)]
)
