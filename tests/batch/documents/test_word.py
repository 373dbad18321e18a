import pytest
from word_files import docx, paragraph, run

from engine.batch.documents import read_contents
from engine.errors import EngineError

STYLES = """
<w:style w:type="character" w:styleId="Out"><w:rPr><w:strike/></w:rPr></w:style>
<w:style w:type="character" w:styleId="AlsoOut"><w:basedOn w:val="Out"/></w:style>
<w:style w:type="character" w:styleId="Back"><w:basedOn w:val="Out"/><w:rPr><w:strike w:val="0"/></w:rPr></w:style>
<w:style w:type="character" w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
<w:style w:type="character" w:styleId="Greek"><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Guidance"><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Old"><w:rPr><w:strike/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Part"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
"""
NUMBERING = """
<w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="upperLetter"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerRoman"/><w:lvlText w:val="(%2)"/></w:lvl>
</w:abstractNum>
<w:abstractNum w:abstractNumId="1">
<w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/><w:lvlText w:val="\uf0b7"/>
<w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr></w:lvl>
<w:lvl w:ilvl="1"><w:numFmt w:val="bullet"/><w:lvlText w:val="q"/>
<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr></w:lvl>
</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/>
<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>
<w:num w:numId="3"><w:abstractNumId w:val="1"/></w:num>
"""


def read(body, files=None, **parts):
    return read_contents(docx(body, files, styles=STYLES, numbering=NUMBERING, **parts), "docx")


def field(code, result="", form=""):
    mark = '<w:r><w:fldChar w:fldCharType="{}">{}</w:fldChar></w:r>'.format
    code = code if code.startswith("<") else f"<w:r><w:instrText>{code}</w:instrText></w:r>"
    return mark("begin", f"<w:ffData>{form}</w:ffData>") + code + mark("separate", "") + run(result) + mark("end", "")


def control(properties, content):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def item(text, name, level=0):
    return paragraph(text, properties=f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{name}"/></w:numPr>')


@pytest.mark.parametrize(
    ("content", "seen"),
    [
        ("<w:r><w:t>2</w:t><w:noBreakHyphen/><w:t>3 cm</w:t></w:r>", "2-3 cm"),
        (run("2\u20113\xa0cm"), "2-3 cm"),
        ("<w:r><w:t>carci</w:t><w:softHyphen/><w:t>no\xadma</w:t></w:r>", "carcinoma"),
        (run("old", "<w:strike/>"), ""),
        (run("old", "<w:dstrike/>"), ""),
        (run("old", "<w:vanish/>"), ""),
        (run("new", '<w:strike w:val="false"/><w:webHidden/>'), "new"),
        (run("new", "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>"), "new"),
        (run("old", '<w:rStyle w:val="Out"/>'), ""),
        (run("old", '<w:rStyle w:val="AlsoOut"/>'), ""),
        (run("new", '<w:rStyle w:val="Back"/>'), "new"),
        (run("new", '<w:rStyle w:val="Loop"/>'), "new"),
        (run("new", '<w:rStyle w:val="Out"/><w:strike w:val="0"/>'), "new"),
        (f"<w:moveFrom>{run('old')}</w:moveFrom><w:moveTo>{run('new')}</w:moveTo>", "new"),
        ("<w:ins><w:del><w:r><w:delText>old</w:delText><w:tab/></w:r></w:del></w:ins>", ""),
        ('<w:r><w:sym w:font="Symbol" w:char="F0B4"/><w:sym w:font="Symbol" w:char="00A3"/></w:r>', "×≤"),
        ('<w:r><w:sym w:font="Wingdings 2" w:char="F052"/><w:sym w:font="Wingdings" w:char="F06F"/></w:r>', "☑☐"),
        (run("800 ") + run("m", '<w:rFonts w:ascii="Symbol"/>') + run("m"), "800 µm"),
        (run("\uf0b3", '<w:rStyle w:val="Greek"/>'), "≥"),
        (run("þ", '<w:rFonts w:ascii="Wingdings"/>'), "☑"),
        (run("2.3") + run("1", '<w:vertAlign w:val="superscript"/>') + run(" cm"), "2.3 cm"),
        (field('HYPERLINK "liver-metastasis"', "link"), "link"),
        (field(field("MERGEFIELD site", "liver"), "lung"), "lung"),
        (field(r'SYMBOL 180 \f "Symbol" \s 10', "´"), "×"),
        (field("MACROBUTTON Toggle ☒"), "☒"),
        (field("FORMTEXT", "23 mm"), "23 mm"),
        (field("FORMCHECKBOX", form='<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>'), "☒"),
        (field("FORMCHECKBOX", form='<w:checkBox><w:default w:val="1"/></w:checkBox>'), "☒"),
        (field("FORMCHECKBOX", form='<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>'), "☐"),
        (
            field(
                "FORMDROPDOWN",
                form='<w:ddList><w:result w:val="1"/><w:listEntry w:val="L"/><w:listEntry w:val="Right"/></w:ddList>',
            ),
            "Right",
        ),
        (f'<w:fldSimple w:instr="REF size">{run("23 mm")}</w:fldSimple>', "23 mm"),
        (control('<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>', run("Y")), "☒"),
        (
            control(
                '<w14:checkbox><w14:checked w14:val="0"/></w14:checkbox>', run("o", '<w:rFonts w:ascii="Wingdings"/>')
            ),
            "☐",
        ),
        (control('<w:dropDownList><w:listItem w:displayText="Left"/></w:dropDownList>', run("Right")), "Right"),
        (control("<w:showingPlcHdr/>", run("e.g. carcinoma")), ""),
        (run("a") + run(" old ", "<w:strike/>") + run("b") + run(" old ", "<w:vanish/>") + run("c"), "a bc"),
    ],
)
def test_a_run_is_read_as_it_shows(content, seen):
    contents = read(paragraph("[", content, "]"))
    assert (contents.text, contents.warnings) == (f"[{seen}]", ())


@pytest.mark.parametrize(
    ("style", "properties", "seen"),
    [
        ("Guidance", "", "A\nB"),
        ("Guidance", '<w:vanish w:val="0"/>', "A\nshown\nB"),
        ("Old", "", "A\nB"),
        ("Old", '<w:rStyle w:val="Out"/>', "A\nshown\nB"),
    ],
)
def test_a_paragraph_style_hides_its_runs_unless_they_switch_it_off(style, properties, seen):
    styled = paragraph(run("shown", properties), properties=f'<w:pStyle w:val="{style}"/>')
    assert read(paragraph("A") + styled + paragraph("B")).text == seen


@pytest.mark.parametrize(("shown", "seen"), [("Enter a size.", "Size:"), ("23 mm", "Size: 23 mm")])
def test_a_control_that_a_program_filled_in_is_not_taken_for_its_prompt(shown, seen):
    entry = f'<w:docPart><w:docPartPr><w:name w:val="a"/></w:docPartPr>{paragraph("Enter a size.")}</w:docPart>'
    properties = '<w:placeholder><w:docPart w:val="a"/></w:placeholder><w:showingPlcHdr/>'
    assert read(paragraph("Size: ", control(properties, run(shown))), glossaryDocument=entry).text == seen


def test_a_deleted_paragraph_mark_joins_its_lines():
    assert read(paragraph("No ", properties="<w:rPr><w:del/></w:rPr>") + paragraph("tumour")).text == "No tumour"


def test_lists_are_numbered():
    by_style = paragraph("Liver", properties='<w:pStyle w:val="Part"/>')
    body = item("Colon", 1) + item("a", 1, 1) + item("b", 1, 1) + by_style + item("c", 1, 1) + item("Again", 2)
    assert read(body + item("Dot", 3)).text == "A. Colon\n(i) a\n(ii) b\nB. Liver\n(i) c\nA. Again\n• Dot"


def test_a_box_as_a_bullet_is_an_option_only_where_another_is_ticked():
    assert read(item("Liver metastasis", 3, 1)).text == "• Liver metastasis"
    assert read(item("Liver metastasis", 3, 1) + paragraph("☒ None")).text == "☐ Liver metastasis\n☒ None"


def test_a_text_box_is_read_once_and_after_its_paragraph():
    box = f"<w:txbxContent>{paragraph('Size: 23 mm')}</w:txbxContent>"
    versions = f"<mc:Choice><w:drawing>{box}</w:drawing></mc:Choice><mc:Fallback><w:pict>{box}</w:pict></mc:Fallback>"
    body = paragraph("No ", f"<w:r><mc:AlternateContent>{versions}</mc:AlternateContent></w:r>", "metastasis")
    assert read(body + paragraph("End")).text == "No metastasis\nSize: 23 mm\nEnd"


def test_footnotes_follow_the_body_unless_their_mark_is_deleted():
    notes = "".join(f'<w:footnote w:id="{n}">{paragraph(f"Note {n}")}</w:footnote>' for n in (1, 2))
    mark = '<w:r><w:footnoteReference w:id="{}"/></w:r>'.format
    assert (
        read(paragraph("2.3", mark(1), " cm", f"<w:del>{mark(2)}</w:del>"), footnotes=notes).text == "2.3 cm\n\nNote 1"
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.htm", "<p>3 × <s>1</s>2 cm</p>".encode("cp1252")),
        ("a.rtf", rb"{\rtf1 3 \'d7 2 cm}"),
        ("a.txt", "3 × 2 cm".encode("utf-16")),
        ("a.docx", docx(paragraph("3 × 2 cm"))),
        (
            "a.mht",
            b'MIME-Version: 1.0\nContent-Type: multipart/related;\n boundary="x"\n\n--x\nContent-Type: text/html; '
            b"charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n<p>3 =C3=97 2 c=\nm</p>\n--x--\n",
        ),
    ],
)
def test_an_embedded_part_is_read_in_its_place(name, content):
    contents = read(f'{paragraph("A")}<w:altChunk r:id="{name}"/>{paragraph("B")}', {name: content})
    assert (contents.text, contents.warnings) == ("A\n3 × 2 cm\nB", ())


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        ('<w:altChunk r:id="missing"/>', "an embedded part was not read"),
        (paragraph('<w:r><w:object><o:OLEObject ProgID="Excel.Sheet.12"/></w:object></w:r>'), "an embedded object"),
        (paragraph('<w:r><w:sym w:font="Marlett" w:char="F061"/></w:r>'), "unknown symbol font"),
        (paragraph('<w:r><w:fldChar w:fldCharType="begin"/></w:r>', "Carcinoma"), "a field has no end"),
    ],
)
def test_what_cannot_be_read_is_flagged(content, doubt):
    (warning,) = read(paragraph("Report") + content).warnings
    assert doubt in warning


def test_a_file_with_only_struck_text_is_an_error():
    with pytest.raises(EngineError, match="shows no text"):
        read(paragraph(run("Carcinoma", "<w:strike/>")))


def test_files_within_files_stop_at_the_limit():
    content = docx(paragraph("Carcinoma"))
    for _ in range(10):
        content = docx('<w:altChunk r:id="a.docx"/>', {"a.docx": content})
    with pytest.raises(EngineError, match="within each other"):
        read_contents(content, "docx")
