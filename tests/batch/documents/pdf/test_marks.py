import pytest
from made_pdfs import REPORT, annotation, at, lines, rectangle, text_of

PAGE = lines(40, 100, REPORT)
TEXT = "\n".join(REPORT)
# In Courier of 10 points each character is 6 points wide, so the first size runs from 76 to 94.
CORRECTED = at(40, 100, "Size: 2.5 3.5 cm", font="Mono")


def field(y, entries, x=150, width=200, height=14):
    return annotation("Widget", x, y - 10, width, height, f"/T(field {x} {y}){entries}")


def box(x, y, state):
    return field(y, f"/FT/Btn/V/{state}/AS/{state}", x, 10, 11)


@pytest.mark.parametrize("has_form", [True, False])
def test_fields_are_read_beside_their_labels(has_form):
    fields = [field(140, "/FT/Tx/V(2.3 cm)"), field(120, "/FT/Tx"), field(100, "/FT/Tx/V(Left breast)")]
    text = text_of(lines(40, 100, ["Site:", "Grade:", "Size:"], pitch=20), annotations=fields, has_form=has_form)
    assert text == "Site: Left breast\nGrade:\nSize: 2.3 cm"


def test_a_choice_gives_its_label_and_a_hidden_field_or_a_button_nothing():
    fields = [
        field(100, "/FT/Ch/Ff 131072/Opt[[(1)(Lung)][(2)(Colon)]]/V(2)", x=66),
        field(120, "/FT/Tx/F 2/V(Melanoma)"),
        field(140, "/FT/Btn/Ff 65536/V(Print)"),
    ]
    assert text_of(at(40, 100, "Site:"), annotations=fields) == "Site: Colon"


def test_a_field_takes_the_place_of_the_blank_in_its_sentence():
    page = at(40, 100, "The tumor is _____ cm across.", font="Mono")
    assert text_of(page, annotations=[field(100, "/FT/Tx/V(2.3)", 118, 30)]).split() == [
        "The",
        "tumor",
        "is",
        "2.3",
        "cm",
        "across.",
    ]


def test_a_tall_field_follows_a_label_half_way_down_it():
    tall = field(80, "/FT/Tx/Ff 4096/V(Left breast:\\rcarcinoma)", height=60)
    assert text_of(at(40, 100, "Diagnosis:"), annotations=[tall]) == "Diagnosis:\tLeft breast:\ncarcinoma"


@pytest.mark.parametrize(("boxes", "labels"), [((120, 220), (135, 235)), ((165, 265), (120, 220))])
def test_a_tick_box_leads_its_option(boxes, labels):
    page = at(40, 100, "Metastasis:") + at(labels[0], 100, "Present") + at(labels[1], 100, "Absent")
    text = text_of(page, annotations=[box(boxes[0], 100, "Off"), box(boxes[1], 100, "Yes")])
    assert text.split() == ["Metastasis:", "☐", "Present", "☒", "Absent"]


@pytest.mark.parametrize(
    "tick", [at(41, 100, "X", 9), at(41, 99, "4", 8, "Dingbats"), "40 691 m 49 700 l 49 691 m 40 700 l S "]
)
def test_boxes_drawn_as_shapes_are_read(tick):
    page = rectangle(40, 92, 9, 9, "S") + rectangle(40, 104, 9, 9, "S") + lines(55, 100, ["Colon", "Liver"])
    assert text_of(page + tick) == "☒ Colon\n☐ Liver"


def test_square_bullets_are_no_tick_boxes():
    page = rectangle(40, 92, 7, 7, "S") + rectangle(40, 104, 7, 7, "S") + lines(55, 100, ["Colon", "Liver"])
    assert text_of(page) == "Colon\nLiver"


def test_a_cross_typed_on_a_blank_ticks_it():
    assert text_of(lines(40, 100, ["___ Colon", "___ Liver"]) + at(45, 99, "X")) == "_X_ Colon\n___ Liver"


def test_a_typed_note_is_read_in_place_and_a_sticky_note_is_not():
    notes = [
        annotation("FreeText", 40, 130, 300, 14, "/Contents(The margins are clear.)"),
        annotation("Text", 40, 150, 20, 20, "/Contents(Is this a lymphoma?)"),
    ]
    assert text_of(PAGE, annotations=notes) == f"{TEXT}\nThe margins are clear."


@pytest.mark.parametrize(
    "strike", [rectangle(76, 96.5, 18, 0.6), "76 695 m 94 695 l S", "40 500 m 300 500 l 76 695 m 94 695 l S"]
)
def test_struck_out_text_is_left_out(strike):
    assert text_of(CORRECTED + strike) == "Size: 3.5 cm"


def test_a_strike_may_be_an_annotation_or_cover_part_of_a_word():
    strike = annotation("StrikeOut", 76, 92, 18, 10, "/QuadPoints[76 700 94 700 76 690 94 690]")
    assert text_of(at(40, 100, "Size: 2.53.5 cm", font="Mono"), annotations=[strike]) == "Size: 3.5 cm"


@pytest.mark.parametrize(
    "mark",
    [
        rectangle(76, 101, 18, 0.6),
        rectangle(20, 96.5, 570, 0.6),
        rectangle(76, 91, 18, 11, style="/Sheer gs 1 1 0 rg"),
    ],
)
def test_an_underline_a_border_or_a_highlight_takes_nothing_out(mark):
    assert text_of(CORRECTED + mark) == "Size: 2.5 3.5 cm"


def test_a_value_that_was_whited_out_gives_way_to_the_one_typed_over_it():
    page = at(40, 100, "Size: 2.5 cm", font="Mono") + rectangle(75, 91, 20, 11, style="1 g")
    assert text_of(page + at(76, 100, "3.5", font="Mono")) == "Size: 3.5 cm"


@pytest.mark.parametrize(
    "unread",
    [
        at(60, 200, "CANCER REGISTRY COPY", 40, direction="0.7 0.7 -0.7 0.7"),
        at(60, 120, "COPY", 50, style="1 0 0 rg"),
        at(60, 400, "SAMPLE", 60, style="0.7 g"),
        at(100, 106, "confidential", style="/Sheer gs"),
        f"/Artifact <</Subtype/Watermark>> BDC {at(100, 106, 'Do not copy')} EMC ",
        at(40, 136, "Melanoma.", style="1 g"),
        at(40, 136, "Melanoma.", style="3 Tr"),
        at(700, 136, "Melanoma."),
    ],
)
def test_watermarks_and_text_that_does_not_show_are_left_out(unread):
    assert text_of(unread + PAGE) == text_of(PAGE + unread) == TEXT


def test_white_text_on_a_dark_band_is_read():
    assert (
        text_of(rectangle(30, 90, 300, 13) + at(40, 100, REPORT[0], style="1 g") + lines(40, 112, REPORT[1:])) == TEXT
    )


def test_text_drawn_twice_for_bold_is_read_once():
    many = [f"Node {number}: 11 mm, small cell carcinoma." for number in range(12)]
    assert text_of(lines(40, 100, many) + lines(40.4, 100.2, many)) == "\n".join(many)
    letters = "".join(
        at(40 + 6 * n + shift, 100, sign, font="Mono") for n, sign in enumerate("11 mm") for shift in (0, 0.4)
    )
    assert text_of(letters) == "11 mm"


def test_a_footnote_mark_is_no_digit_of_the_size():
    page = at(40, 100, "Size 2.3", font="Mono") + at(88, 96, "1", 6, "Mono") + at(98, 100, "cm", font="Mono")
    assert text_of(page) == "Size 2.3 cm"


def test_a_sign_in_the_symbol_font_is_read():
    page = at(40, 100, "2", font="Mono") + at(50, 100, "\xb4", font="Symbol") + at(60, 100, "3 cm", font="Mono")
    assert text_of(page) == "2 × 3 cm"


def test_an_ornamental_box_is_a_bullet_unless_another_is_ticked():
    page = lines(40, 100, "qq", font="Dingbats") + lines(55, 100, ["Colon", "Liver"])
    assert text_of(page) == "• Colon\n• Liver"
    assert text_of(page + at(41, 99, "4", 8, "Dingbats")) == "☒ Colon\n☐ Liver"
