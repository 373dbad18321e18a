"""What some of Word's elements mean."""

from collections.abc import Iterator, Mapping

from engine.batch.documents.symbols import check_box
from engine.batch.documents.word.parts import is_on, number, value
from engine.batch.documents.word_fields import chosen_entry
from engine.batch.documents.xml import Element, child, name_of


def chosen_version(alternatives: Element) -> Element:
    """Word stores a shape twice, the second time for older readers."""
    return next(iter(alternatives), alternatives.makeelement("none"))


def members(parent: Element, name: str) -> Iterator[Element]:
    """A table's rows or a row's cells, which content controls may wrap."""
    for element in parent:
        if name_of(element) == name:
            yield element
        elif name_of(element) in ("sdt", "sdtContent", "customXml", "ins", "moveTo"):
            yield from members(element, name)


def is_merged(cell_properties: Element | None, direction: str) -> bool:
    merge = child(cell_properties, direction)
    return merge is not None and value(merge) != "restart"


def form_answer(form: Element | None) -> str | None:
    """What a legacy check box or drop-down list shows."""
    if (box := child(form, "checkBox")) is not None:
        state = child(box, "checked")
        return check_box(is_on(child(box, "default") if state is None else state))
    if (choices := child(form, "ddList")) is not None:
        entries = [value(entry) or "" for entry in choices.iterchildren("{*}listEntry")]
        return chosen_entry(entries, number(choices, "result", default=number(choices, "default")))
    return None


def settle_control(properties: Element | None, content: Element, prompts: Mapping[str | None, str]) -> None:
    """Leave in a content control only its answer. A prompt such as "Choose an item" is none."""
    signs = content.iter("{*}t", "{*}sym")
    if (box := child(properties, "checkbox")) is not None:
        # The control may draw its state with any sign of any font.
        if (sign := next(signs, None)) is not None and len(sign.text or "") <= 1:
            sign.tag, sign.text = "t", check_box(is_on(child(box, "checked")))
    elif is_on(child(properties, "showingPlcHdr")):
        # Programs that fill in a template often leave the control marked as showing its prompt.
        prompt = prompts.get(value(properties, "placeholder", "docPart"))
        if prompt is None or prompt == letters_of(content):
            for sign in signs:
                sign.text = ""


def letters_of(element: Element) -> str:
    return "".join(filter(str.isalnum, "".join(text.text or "" for text in element.iter("{*}t"))))
