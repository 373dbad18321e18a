"""Text that has the colour of its background is not seen, in any format."""

import pytest
from word_files import docx, paragraph, run

from engine.batch.documents import read_contents
from engine.batch.documents.colours import MAY_NOT_SHOW

WHITE = '<w:color w:val="FFFFFF" w:themeColor="background1"/>'
BLUE = '<w:shd w:val="clear" w:color="auto" w:fill="1F3864"/>'
STYLES = f"""
<w:style w:styleId="Ghost"><w:rPr>{WHITE}</w:rPr></w:style>
<w:style w:styleId="Banner"><w:pPr>{BLUE}</w:pPr></w:style>
<w:style w:styleId="Grid"><w:tblStylePr w:type="firstRow"><w:tcPr>{BLUE}</w:tcPr></w:tblStylePr></w:style>
"""
GHOST = paragraph(run("liver", WHITE))
COLOURS = r"{\colortbl;\red255\green255\blue255;\red31\green56\blue100;\red0\green0\blue0;}"


def table(*rows, properties="", cell=""):
    inside = "".join(f"<w:tr><w:tc><w:tcPr>{cell}</w:tcPr>{row}</w:tc></w:tr>" for row in rows)
    return f"<w:tbl><w:tblPr>{properties}</w:tblPr>{inside}</w:tbl>"


def word(body):
    return read_contents(docx(paragraph("Lung") + body, styles=STYLES), "docx")


def rtf(body):
    return read_contents(rf"{{\rtf1{COLOURS}{{\stylesheet{{\s1\cf1 Ghost;}}}}Lung\par {body}}}".encode(), "rtf")


def html(body):
    return read_contents(f"<html><body><p>Lung</p>{body}</body></html>".encode(), "html")


@pytest.mark.parametrize(
    ("read", "body"),
    [
        (word, GHOST),
        (word, paragraph(run("liver", '<w:color w:val="fefefe"/><w:shd w:val="clear" w:fill="auto"/>'))),
        (word, paragraph(run("liver"), properties='<w:pStyle w:val="Ghost"/>')),
        (word, paragraph(run("liver", '<w:color w:val="000000"/><w:highlight w:val="black"/>'))),
        (word, table(GHOST)),
        (word, table(paragraph("Site"), GHOST, properties='<w:tblStyle w:val="Grid"/>')),
        (word, table(paragraph(run("liver", '<w:color w:val="1F3864"/>')), cell=BLUE)),
        (rtf, r"{\cf1 liver}"),
        (rtf, r"\s1 liver"),
        (rtf, r"\cbpat2 Site\par\pard\cf1\highlight0 liver"),
        (rtf, r"\trowd\clcbpat2\cellx1\cellx2\intbl Site\cell\cf1 liver\cell\row"),
        (html, '<font color="FFFFFF"><b>liver</b></font>'),
        (html, "<style>.a {color: rgb(254, 254, 254); background: none}</style><p class=a>liver</p>"),
        (html, '<div style="background:#000"><p style="color:black">liver</p></div>'),
    ],
)
def test_text_in_the_colour_of_its_background_is_left_out(read, body):
    contents = read(body)
    assert ("liver" in contents.text, contents.warnings) == (False, ())


@pytest.mark.parametrize(
    ("read", "body"),
    [
        (word, paragraph(run("liver", '<w:color w:val="BFBFBF"/>'))),
        (word, paragraph(run("liver", WHITE + BLUE))),
        (word, paragraph(run("liver", f'{WHITE}<w:highlight w:val="red"/>'))),
        (word, paragraph(run("liver", WHITE), properties='<w:pStyle w:val="Banner"/>')),
        (word, paragraph(run("liver", '<w:color w:val="auto"/>'), properties='<w:pStyle w:val="Ghost"/>')),
        (word, table(table(GHOST), cell=BLUE)),
        (word, table(GHOST, cell='<w:shd w:val="pct50" w:fill="FFFFFF"/>')),
        (word, table(GHOST, properties='<w:tblStyle w:val="Grid"/>')),
        (word, paragraph(f"<w:r><w:pict><w:txbxContent>{GHOST}</w:txbxContent></w:pict></w:r>")),
        (word, f"<w:sdt><w:sdtContent>{table(GHOST, properties=BLUE)}</w:sdtContent></w:sdt>"),
        (rtf, r"\cf1\cf0 liver"),
        (rtf, r"\cf1\plain liver"),
        (rtf, r"\cf1\highlight2 liver"),
        (rtf, r"\cbpat2\plain\cf1 liver"),
        (rtf, r"\trowd\cellx1\clcbpat2\cellx2\intbl Site\cell\cf1 liver\cell\row"),
        (rtf, r"{\shp{\*\shpinst{\shptxt\cf1 liver}}}"),
        (html, '<table bgcolor="navy"><tr><td><font color="white">liver</font></table>'),
        (html, '<p style="color:#fff; background:#fff url(a.png)">liver</p>'),
        (html, '<p style="color:#fff; background:linear-gradient(red, blue)">liver</p>'),
        (html, '<p style="color:#fff; background-color:var(--brand)">liver</p>'),
        (html, '<p style="color:#fff"><a href="x">liver</a></p>'),
    ],
)
def test_text_that_stands_out_from_its_background_is_read(read, body):
    contents = read(body)
    assert ("liver" in contents.text, contents.warnings) == (True, ())


@pytest.mark.parametrize(
    ("read", "body"),
    [
        (word, paragraph('<w:r><w:drawing><wp:anchor behindDoc="1"/></w:drawing></w:r>') + GHOST),
        (rtf, r"{\shp{\*\shpinst\shpfblwtxt1}}\cf1 liver"),
        (html, '<link rel="stylesheet" href="a.css"><p style="color:white">liver</p>'),
        (html, '<p style="color:white; position:absolute">liver</p>'),
    ],
)
def test_white_text_that_may_lie_on_a_shape_is_read_and_flagged(read, body):
    contents = read(body)
    assert ("liver" in contents.text, contents.warnings) == (True, (MAY_NOT_SHOW,))


def test_white_text_keeps_apart_the_words_beside_it():
    line = paragraph("ductal", run(" lobular ", WHITE), "carcinoma,", run(" ", WHITE), "2", run("....", WHITE), "3")
    assert word(line).text == "Lung\nductal carcinoma, 2 3"
