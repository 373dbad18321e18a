import pytest
from word_files import NAMESPACES, docx, paragraph

from engine.batch.documents import read_contents


def word(body, **parts):
    files = {f"{name}.xml": f"<w:hdr {NAMESPACES}>{paragraph(text)}</w:hdr>" for name, text in parts.items()}
    return read_contents(docx(body, files), "docx")


def section(more="", **links):
    named = (
        f'<w:{key[:6]}Reference w:type="{key[7:] or "default"}" r:id="{name}.xml"/>' for key, name in links.items()
    )
    return f"<w:sectPr>{''.join(named)}{more}</w:sectPr>"


def lines(contents):
    return [line for line in contents.text.splitlines() if line]


@pytest.mark.parametrize(("switch", "opening"), [("", []), ("<w:titlePg/>", ["Amended"])])
def test_word_gives_the_headers_and_footers_that_it_shows(switch, opening):
    body = paragraph("Body") + section(switch, header="a", header_first="b", header_even="c", footer="d")
    contents = word(body, a="MRN 4417", b="Amended", c="Stale", d="Addendum: 31 mm")
    assert (lines(contents), contents.warnings) == ([*opening, "MRN 4417", "Body", "Addendum: 31 mm"], ())


def test_each_section_keeps_its_own_header_and_footer():
    first = paragraph("One", properties=section(header="a", footer="b"))
    same = paragraph("Two", properties=section(header="a", footer="b"))
    body = first + same + paragraph("Three") + section(header="c", footer="d")
    assert lines(word(body, a="Roe", b="End of Roe", c="Poe", d="2")) == [
        "Roe",
        "One",
        "Two",
        "End of Roe",
        "Poe",
        "Three",
    ]


def test_a_letterhead_alone_is_no_report():
    with pytest.raises(Exception, match="shows no text"):
        word(paragraph("") + section(header="a"), a="Department of Pathology")


def test_rtf_gives_them_too():
    source = (
        rb"{\rtf1\titlepg{\header\pard MRN 4417\par}{\footer 31 mm\par}{\headerf Amended\par}{\headerl Stale}Body\par}"
    )
    assert lines(read_contents(source, "rtf")) == ["MRN 4417", "Amended", "Body", "31 mm"]


def test_comments_are_a_doubt():
    noted = word(paragraph("Body", '<w:r><w:commentReference w:id="0"/></w:r>'))
    for contents in (noted, read_contents(rb"{\rtf1 Body{\*\annotation It is 31 mm}}", "rtf")):
        assert (contents.text, contents.warnings) == ("Body", ("the document has comments, which were not read",))
