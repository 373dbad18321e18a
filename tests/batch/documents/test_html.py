import pytest

from engine.batch import limits
from engine.batch.documents import read_contents
from engine.errors import EngineError


def read(body, style=""):
    return read_contents(
        f"<html><head><title>T</title><style>{style}</style></head><body>{body}</html>".encode(), "html"
    )


@pytest.mark.parametrize(
    ("body", "seen"),
    [
        ("<h2>A</h2>\n<p>no\n  <b>tum</b>our</p>b<br>c", "A\nno tumour\nb\nc"),
        ("<pre>a  b\nc</pre><p style='white-space: pre-wrap'>d\ne</p>", "a  b\nc\nd\ne"),
        ("2&#8209;3&nbsp;cm carci&shy;noma &lt;1 mm", "2-3 cm carcinoma <1 mm"),
        ("a<script>x</script><!-- x --><template>x</template><button>x</button>", "a"),
        ("a<s>x</s><del>x</del><strike>x</strike><ins>b</ins>", "ab"),
        ("ductal<s> lobular </s>carcinoma, 2.<s>5</s>3", "ductal carcinoma, 2.3"),
        ("a<span style='TEXT-DECORATION: underline line-through'>x<b style='text-decoration:none'>x</b></span>", "a"),
        ("a<p hidden>x</p><p style='display : NONE !important'>x</p><i style='font-size:0'>x</i>", "a"),
        ("<p style='visibility:hidden'>x<b style='visibility:visible'>a</b></p>", "a"),
        ("a<p style='mso-hide:all'>x</p><p style='opacity:0'>x</p><p style='height:0;overflow:hidden'>x</p>", "a"),
        ("<ol type=A start=2><li><p>a<li>b<ul><li>c</ul></ol>", "B. a\nC. b\n• c"),
        ("<dl><dt>Size</dt>\n<dd>2 cm</dd><dt>Grade:</dt><dd><p>2</p></dd></dl>", "Size: 2 cm\nGrade: 2"),
        ("<div style='display:flex'><div>Size:</div><div>2 cm</div></div><p>a", "Size: 2 cm\na"),
        ("3 <font face=Symbol>&#180;</font> 2 <span style='font-family:\"Wingdings\"'>þ</span> a", "3 × 2 ☑ a"),
        ("<input type=checkbox>Liver<br><input type=radio checked> Lung", "☐ Liver\n☒ Lung"),
        ("Liver metastasis <input type=checkbox checked>", "☒ Liver metastasis"),
        ("Margin: clear <input type=radio> involved <input type=radio checked>", "Margin: ☐ clear ☒ involved"),
        ("Size<input value=23>mm<input type=hidden value=x><input placeholder=x>", "Size 23 mm"),
        ("<select><option>Left<option selected>Right</select><textarea>a\nb</textarea>", "Right a\nb"),
        ("<script src='a.js'/><span hidden=''/>a", "a"),
        ("<font>" * 3000 + "a", "a"),
    ],
    ids=lambda value: value[:40],
)
def test_a_page_is_read_as_it_shows(body, seen):
    contents = read(body)
    assert (contents.text, contents.warnings) == (seen, ())


@pytest.mark.parametrize(
    ("style", "is_seen"),
    [
        (".old {display: none}", False),
        ("<!-- h1, div > p.old {text-decoration-line: line-through} -->", False),
        ("#a {display: block} .old {display: none}", True),
        ("#a {display: block} .old {display: none !important}", False),
        (".old {display: none} .old {display: block}", True),
        ("@media print {.old {display: none}}", True),
        ("@media screen {.old {display: none}}", False),
        (".old::before, .old:hover, .old:-moz-any, .other {display: none}", True),
    ],
)
def test_the_style_sheet_decides_by_its_cascade(style, is_seen):
    assert ("Liver" in read("<div>Report<p id=a class=old>Liver</p></div>", style).text) == is_seen


@pytest.mark.parametrize(
    ("declared", "saved", "text"),
    [
        ("iso-8859-1", "cp1252", "3 × 2–4 cm"),
        ("windows-1253", "cp1253", "800 μm"),
        ("windows-1252", "utf-8", "3 × 2 cm"),
        ("utf-8", "cp1252", "3 × 2 cm"),
        ("utf-8", "utf-16", "3 × 2 cm"),
        ("unheard-of", "utf-8", "3 × 2 cm"),
    ],
)
def test_the_charset_is_followed_unless_it_is_plainly_stale(declared, saved, text):
    assert read_contents(f'<meta charset="{declared}"><p>{text}'.encode(saved), "html").text == text


def test_a_report_in_a_linked_frame_is_flagged():
    assert "only linked" in read("<h1>Results</h1><iframe src='report.html'></iframe>").warnings[0]


def test_a_page_that_stops_short_is_flagged():
    assert "cut short" in read_contents(b"<html><body><p>Colon:</p><p>adenoca", "html").warnings[0]


@pytest.mark.parametrize(
    "body", ["<div>" * 20_000, "".join(f"<p><font size={n}>a" for n in range(3_000))], ids=range(2)
)
def test_tags_left_open_past_the_limit_are_refused(body):
    with pytest.raises(EngineError, match="over the limit"):
        read(body)


def test_an_old_page_may_leave_a_font_open_in_every_paragraph():
    assert read("<p><font size=2><b>a" * 3_000).text.count("a") == 3_000


def test_a_page_drawn_by_a_script_is_an_error():
    with pytest.raises(EngineError, match="shows no text"):
        read("<script>document.write('Carcinoma')</script>")


@pytest.mark.parametrize(
    ("limit", "body"),
    [
        ("TAGS", "<p>a" * 20),
        ("TABLE_CELLS", "<table><tr><td colspan=30>a"),
        ("NESTED_TABLES", "<table><tr><td>" * 20),
        ("REPORT_CHARACTERS", "a" * 20),
    ],
)
def test_a_page_past_a_limit_is_refused(monkeypatch, limit, body):
    monkeypatch.setattr(limits, limit, 10)
    with pytest.raises(EngineError, match="over the limit of 10 "):
        read(body)
