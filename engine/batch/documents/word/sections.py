"""The page headers and footers that each section of a Word document shows."""

from collections.abc import Iterator

from engine.batch.documents.word.parts import Part, is_on
from engine.batch.documents.xml import attribute, child, name_of


def sections_of(main: Part) -> Iterator[list[tuple[Part, bool]]]:
    """For each section, the parts that no earlier one shows, and whether each is a header.

    Word keeps those of the first page and of even pages after they are switched off, and they may be stale.
    """
    settings, seen = main.related("settings"), {main.name}
    has_even = is_on(child(settings.root, "evenAndOddHeaders")) if settings else False
    replaced = {each for change in main.root.iter("{*}sectPrChange") for each in change}
    for section in main.root.iter("{*}sectPr"):
        if section in replaced:
            continue
        links = [each for each in section if name_of(each) in ("headerReference", "footerReference")]
        parts = []
        for pages in ["first"] * is_on(child(section, "titlePg")) + ["default"] + ["even"] * has_even:
            for link in links:
                part = main.linked(attribute(link, "id"))
                if (attribute(link, "type") or "default") == pages and part.exists and part.name not in seen:
                    seen.add(part.name)
                    parts.append((part, name_of(link) == "headerReference"))
        yield parts
