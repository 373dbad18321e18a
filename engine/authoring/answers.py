"""A record's values in words, for people to read and to compare."""

from typing import NamedTuple

from engine.record import Biomarker, Evidence, Lesion, Margins, Metastasis, NonMalignantTumour, Site, Size, Tumour


class Answer(NamedTuple):
    value: str
    evidence: tuple[Evidence, ...] = ()


def one_line(text: str) -> str:
    return " ".join(text.split())


def site_in_words(site: Site | None) -> str:
    return ", ".join(filter(None, (f"{site.code} {site.name}", site.laterality))) if site else "none"


def size_in_words(size: Size | None) -> str:
    return f"{size.comparator or ''}{size.mm:g} mm" if size else "none"


def metastasis_in_words(found: Metastasis) -> str:
    return f"{found.code} {found.name} ({found.status}, {found.extent}{', historical' * found.historical})"


def lesion_in_words(lesion: Lesion) -> str:
    size = f"{lesion.mm:g} mm" + (f" (was {lesion.prior_mm:g})" if lesion.prior_mm else "")
    return ", ".join(filter(None, (f"{lesion.code} {lesion.name}", lesion.laterality, size, lesion.nature)))


def non_malignant_answer(tumour: NonMalignantTumour) -> Answer:
    histology, size = tumour.histology, size_in_words(tumour.size) if tumour.size else ""
    parts = (f"{histology.code} {histology.name}", site_in_words(tumour.site), size)
    return Answer(", ".join(filter(None, parts)), histology.evidence)


def nodes_in_words(positive: int | None, examined: int | None) -> str:
    counts = {"positive": positive, "examined": examined}
    return ", ".join(f"{count} {what}" for what, count in counts.items() if count is not None)


def biomarker_in_words(marker: Biomarker) -> str:
    return ", ".join(filter(None, (marker.name, marker.result, marker.value, marker.method)))


def margins_in_words(margins: Margins) -> str:
    return margins.value + (f", closest {margins.closest_mm:g} mm" if margins.closest_mm else "")


def answers_of(tumour: Tumour) -> dict[str, list[Answer]]:
    """Each field's values. Confidences are left out, as any change to the rules nudges them."""
    site, size, histology, grade = tumour.primary_site, tumour.primary_size, tumour.histology, tumour.grade
    answers = {
        "report kind": [Answer(str(tumour.report_kind))],
        "finding": [Answer(str(tumour.finding))],
        "primary site": [Answer(site_in_words(site), site.evidence)] if site else [],
        "suspected site": [
            Answer(site_in_words(each), each.evidence) for each in filter(None, [tumour.suspected_site])
        ],
        "primary size": [Answer(size_in_full(size), size.evidence)] if size else [],
        "metastases": [Answer(metastasis_in_words(found), found.evidence) for found in tumour.metastases],
        "other primaries": [Answer(site_in_words(other), other.evidence) for other in tumour.other_primaries],
        "lesions": [Answer(lesion_in_words(lesion), lesion.evidence) for lesion in tumour.lesions],
        "resolved lesions": [Answer(each.code, each.evidence) for each in tumour.resolved_lesions],
        "response": [Answer(each.value, each.evidence) for each in filter(None, [tumour.response])],
        "events": [
            Answer(" ".join(filter(None, (e.kind, e.code, e.date or e.ago))), e.evidence) for e in tumour.events
        ],
        "histology": [Answer(f"{histology.code} {histology.name}", histology.evidence)] if histology else [],
        "reportable": [Answer("yes" if tumour.reportable else "no")],
        "non-malignant tumour": [non_malignant_answer(each) for each in filter(None, [tumour.non_malignant_tumour])],
        "grade": [Answer(f"{grade.value} ({grade.system})", grade.evidence)] if grade else [],
        "stage": [],
        "nodes": [],
        "stage group": [Answer(each.value, each.evidence) for each in filter(None, [tumour.stage_group])],
        "biomarkers": [Answer(biomarker_in_words(each), each.evidence) for each in tumour.biomarkers],
        "margins": [Answer(margins_in_words(each), each.evidence) for each in filter(None, [tumour.margins])],
        "vessel invasion": [
            Answer(each.value, each.evidence) for each in filter(None, [tumour.lymphovascular_invasion])
        ],
        "nerve invasion": [Answer(each.value, each.evidence) for each in filter(None, [tumour.perineural_invasion])],
        "breslow": [Answer(f"{each.mm:g} mm", each.evidence) for each in filter(None, [tumour.breslow])],
        "procedure": [Answer(each.value, each.evidence) for each in filter(None, [tumour.procedure])],
        "needs review": [Answer("yes" if tumour.needs_review else "no")],
    }
    if tnm := tumour.tnm:
        answers["stage"] = [Answer(" ".join(filter(None, (tnm.t, tnm.n, tnm.m))), tnm.evidence)]
    if nodes := tumour.nodes:
        answers["nodes"] = [Answer(nodes_in_words(nodes.positive, nodes.examined), nodes.evidence)]
    return answers


def size_in_full(size: Size) -> str:
    dimensions = " x ".join(f"{mm:g}" for mm in size.dimensions_mm) if len(size.dimensions_mm) > 1 else ""
    details = (dimensions, f"basis {size.basis}", "after treatment" * size.after_treatment)
    return f"{size_in_words(size)} ({', '.join(filter(None, details))})"


def answer_lines(label: str, answers: list[Answer], width: int) -> list[str]:
    """Values beside their label, each above its evidence."""
    lines = []
    for answer in answers or [Answer("none")]:
        lines.append(f"{label:{width}}{answer.value}")
        lines += dict.fromkeys(f'{"":{width}}  "{one_line(each.text)}"  {each.rule}' for each in answer.evidence)
        label = ""
    return lines
