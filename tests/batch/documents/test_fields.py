import base64
import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from word_files import docx, paragraph

from engine.batch.documents import Contents, as_seen
from engine.errors import EngineError

TEXT = "Left breast, mastectomy: invasive ductal carcinoma, 2.3 × 1.4 cm. Two of 12 axillary lymph nodes are involved."
NOISE = bytes(range(256))


def b64(content):
    return base64.b64encode(content).decode()


@pytest.mark.parametrize(
    "text",
    [
        "",
        " Margin <1 mm, tumour >5 cm.\r\n\xa0",
        "Focus <a few mm; Ki-67 >20%",
        "Seen by <NAME> on <DATE>. Parts <A> and <B>.",
        "H&E; ER&PR positive; blocks I&ll; done",
        r"positive\negative, see S:\reports\new",
        r"Scanned to S:\path\r2024\n17.pdf",
        "Adenocarcinoma",
        "NEGATIVE",
        "S24-001234",
        "-" * 300,
        "ACGT" * 80,
        "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
        "Images: https://pacs.example/view?token=" + "aB3" * 100,
        "{not rtf} {a}",
    ],
    ids=lambda text: text[:30],
)
def test_plain_text_is_left_exactly_as_it_is(text):
    assert as_seen(text) == Contents(text)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"<>&;/=\n ", "1", "5 mm", "tumour ", " a few", "ER", "\xa0"])).map("".join))
def test_comparisons_are_never_markup(text):
    assert as_seen(text).text == text


@pytest.mark.parametrize(
    ("value", "seen"),
    [
        (r"{\rtf1\ansi Size:\tab 18\~mm\par}", "Size:\t18 mm"),
        (r"{\\rtf1\\ansi A\\par\r\nB}", "A\nB"),
        ("Diagnosis:\n{\\rtf1 A}{\\rtf1 B}\nSigned", "Diagnosis:\nA\nB\n\nSigned"),
        (r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}\par}", ""),
        ("<p></p>", ""),
        ("A<BR>B<br/>\r\nC", "A\nB\nC"),
        (
            "<b>Diagnosis</b>\nFocus <a few mm\nKi-67 >20%, by <NAME>",
            "Diagnosis\nFocus <a few mm\nKi-67 >20%, by <NAME>",
        ),
        ("Colon.<table><tr><td>Liver metastasis</td><td>No</td></tr></table>", "Colon.\nLiver metastasis: No"),
        ("<html><body>no\ntumour</body></html>", "no tumour"),
        ("Margin &lt;1&nbsp;mm, H&amp;E", "Margin <1 mm, H&E"),
        ("Nodes&notes: &gt;3", "Nodes&notes: >3"),
        ("&lt;p&gt;A&lt;/p&gt;&lt;p&gt;B &amp;lt;1&lt;/p&gt;", "A\nB <1"),
        (r"No invasion\nCarcinoma\r\nSize:\t3 \u00d7 2", "No invasion\nCarcinoma\nSize:\t3 × 2"),
        (r"no invasion\ncarcinoma\nno necrosis", "no invasion\ncarcinoma\nno necrosis"),
        ("A_x000D_\nB\\.br\\C", "A\nB\nC"),
        (b64(b"No tumour"), "No tumour"),
    ],
)
def test_markup_in_a_field_is_decoded(value, seen):
    assert as_seen(value) == Contents(seen)


@pytest.mark.parametrize(
    "wrap",
    [
        bytes,
        b64,
        lambda content: base64.encodebytes(content).decode(),
        lambda content: base64.encodebytes(content).decode().replace("\n", " "),
        lambda content: base64.urlsafe_b64encode(content).decode().rstrip("="),
        lambda content: "data:application/octet-stream;base64," + b64(content),
        lambda content: b64(gzip.compress(content, mtime=0)),
    ],
)
@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.encode("cp1252"),
        TEXT.encode("utf-16"),
        f"<p>{TEXT}</p>".encode(),
        f"{{\\rtf1 {TEXT}}}".encode("cp1252"),
        docx(paragraph(TEXT)),
    ],
    ids=["utf-8", "cp1252", "utf-16", "html", "rtf", "word"],
)
def test_an_attachment_is_read_however_it_is_wrapped(content, wrap):
    assert as_seen(wrap(content)).text == TEXT


def test_base64_amid_text_is_read_in_its_place():
    assert as_seen(f"Report: {b64(TEXT.encode() * 2)}\nSigned by AB").text == f"Report:\n{TEXT * 2}\n\nSigned by AB"


def test_base64_that_is_cut_short_is_flagged():
    assert "cut short" in as_seen(b64(TEXT.encode())[:99]).warnings[0]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (b64(NOISE), "Base64"),
        (NOISE, "not text"),
        (b64(b"%PDF-1.4 " + NOISE), "damaged"),
        (b"\xd0\xcf\x11\xe0" + NOISE, "older Office format"),
        (gzip.compress(TEXT.encode())[:40], "cut short"),
        (r"{\rtf1 Left breast: invasive duc", "cut short"),
    ],
    ids=range(6),
)
def test_what_is_encoded_but_unreadable_is_an_error(value, cause):
    with pytest.raises(EngineError, match=cause) as error:
        as_seen(value)
    assert "breast" not in str(error.value)
