import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.batch.documents import as_seen, read_contents
from engine.errors import EngineError

HEAD = (
    r"{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fswiss\fcharset0{\*\panose 020b}Arial;}"
    r"{\f1\fbidi \froman\fcharset2\fprq2{\*\panose 0505}Symbol{\*\falt Times};}{\f2\fcharset2 Wingdings;}"
    r"{\f3\fcharset161 Arial Greek;}}{\colortbl;\red0\green0\blue0;}"
    r"{\stylesheet{\s0 Normal;}{\s1\v\sbasedon0 Guidance;}{\*\cs2\additive\strike Out;}{\*\cs3\sbasedon2 Also;}}"
)


def read(body):
    return read_contents(f"{HEAD}{body}}}".encode("latin-1"), "rtf")


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        (r"2\_3\~cm", "2-3 cm"),
        (r"carci\-no\'adma", "carcinoma"),
        ("carci\r\nnoma", "carcinoma"),
        (r"{\strike old}{\striked1 old}{\v old}{\deleted old}{\mvf old}{\revised new}", "new"),
        (r"\strike old\strike0 new\v old\plain er", "newer"),
        (r"{\v old{\v0 new}old}", "new"),
        (r"{\cs2 old}{\cs3 old}{\cs2\strike0 new}{\s1 old}", "new"),
        (r"{\*\cs2 old}", ""),
        (r"a{\deleted b\par c}d", "ad"),
        (r"3 {\f1 \'b4} 2 {\f1 m}m {\f1\u-3933\'a3}", "3 × 2 µm ≤"),
        (r"no {\strike old} tumour, {\up1 23} mm{\up6 1}", "no tumour, 23 mm"),
        (r"Se\u769?zary", "Sézary"),
        (r"{\f2\'fe}{\f2 o}", "☑☐"),
        (r"{\f3\'e1}\'96\u8804?\uc2\u215\'3f\'3f{\uc0\u8805 2}", "α–≤×≥2"),
        (r"\u-10179?\u-8704?", "\U0001f600"),
        (r"\{a\}\\", "{a}\\"),
        (r"2.3{\super 1} cm, 10\super 3\nosupersub  cells", "2.3 cm, 10³ cells"),
        (r'{\field{\*\fldinst HYPERLINK "liver"}{\fldrslt link}}', "link"),
        (r'{\field{\*\fldinst SYMBOL 180 \\f "Symbol" \\s 10}{\fldrslt\f1\fs20}}', "×"),
        (r"{\field{\*\fldinst FORMCHECKBOX {\*\formfield{\fftype1\ffres25\ffdefres1}}}{\fldrslt }}", "☒"),
        (r"{\field{\*\fldinst FORMCHECKBOX {\*\formfield{\fftype1\ffres0\ffdefres1}}}{\fldrslt }}", "☐"),
        (r"{\field{\*\fldinst FORMDROPDOWN{\*\formfield{\fftype2\ffres1{\*\ffl a}{\*\ffl \'b5m}}}}{\fldrslt}}", "µm"),
        (r"{\field{\*\fldinst FORMTEXT {\*\formfield{\fftype0{\*\ffdeftext x}}}}{\fldrslt 23 mm}}", "23 mm"),
        (r"{\headerf Lung Centre}{\*\unknown {a}\}b}{\info{\title T}}", ""),
        ("{\\*\\unknown\\bin3 }\xff{}a", "a"),
    ],
)
def test_text_is_read_as_it_shows(source, seen):
    contents = read(f"[{{{source}}}]")
    assert (contents.text, contents.warnings) == (f"[{seen}]", ())


def test_lists_have_their_marks():
    body = r"{\listtext\pard\plain A.\tab}\pard Colon\par{\pntext\f1\'b7\tab}{\*\pn{\pntxtb x}}Carcinoma\par"
    assert read(body).text == "A. Colon\n• Carcinoma"


def test_a_text_box_is_read_once_and_a_footnote_last():
    box = r"{\shp{\*\shpinst{\sp{\sn shapeType}{\sv 202}}{\shptxt 23 mm\par}}{\shprslt{\*\do{\dptxbxtext 23 mm}}}}"
    assert read(rf"No {box}metastasis{{\footnote Note}}\par End").text == "No metastasis\n23 mm\nEnd\n\nNote"


def test_a_table_may_lie_within_a_cell():
    inner = r"\pard\intbl\itap2 Size\nestcell 23 mm\nestcell{\*\nesttableprops\trowd\cellx5\cellx9\nestrow}"
    body = rf"\trowd\cellx10{inner}{{\nonesttables\par}}\pard\intbl Clear\cell\row\pard End"
    assert read(body).text == "Size: 23 mm\nClear\nEnd"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_an_editor_keeps_its_signs(encoding):
    assert read_contents("{\\rtf1\\ansi 3 × 2–4 cm}\r\n".encode(encoding), "rtf").text == "3 × 2–4 cm"


def test_a_file_cut_at_a_closing_brace_is_flagged():
    assert "cut short" in read_contents(rb"{\rtf1 {\b Diagnosis}", "rtf").warnings[0]


def test_groups_nested_past_the_limit_are_refused():
    with pytest.raises(EngineError, match="1,000 groups"):
        read("{" * 2000 + "}" * 2000)


WORDS = "cell row nestcell nestrow trowd intbl itap3 pard par field fldinst fldrslt footnote shptxt listtext u-1 v rtf1"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(["{", "}", "x", *(f"\\{word} " for word in WORDS.split())]), max_size=25))
def test_controls_in_any_order_never_lose_the_text_before_them(pieces):
    assert "Carcinoma" in as_seen(r"{\rtf1 Carcinoma " + "".join(pieces) + "}").text
