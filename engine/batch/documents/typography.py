"""A typeset line as a person would type it: plain hyphens and spaces, no footnote marks, boxes before their labels."""

import re

# Unicode keeps these code points for a program's inner use.
RAISED = "\ufdd0{}\ufdd1"
BOX_BULLET = "\ufdd2"
# In half points. Text raised less than this is only aligned with something beside it.
LEAST_RISE = 5
PLAIN = {
    **dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\r"), ""),
    **dict.fromkeys([*range(9), *range(0x0E, 0x1E), 0x1F], ""),
    **{0x0B: "\n", 0x0C: "\n", 0x1E: "-", 0x2028: "\n", 0x2029: "\n"},
    **dict.fromkeys(map(ord, "\u2010\u2011\u2212"), "-"),
    **dict.fromkeys([0xA0, 0x202F, *range(0x2000, 0x200B)], " "),
}
SUPERSCRIPT = re.compile("\ufdd0( *)([^\ufdd0\ufdd1]*?)( *)\ufdd1")
SUPERSCRIPT_DIGITS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
POWER = re.compile(r"(?<![\d.])10\^-?(?!1$)\d\d?$|(?<![a-z])[cmµμ]?m\^[23]$", re.IGNORECASE)
FOOTNOTE_MARK = re.compile(r"[\[(]?(?:\d{1,3}|[a-z])(?: ?[,–-] ?(?:\d{1,3}|[a-z]))*[\])]?")
DENOMINATOR = re.compile(r"[/⁄]\d")
BOX = re.compile("([☐☒☑])")


def plain_line(line: str) -> str:
    if line.isascii() and line.isprintable():
        return line.rstrip()
    line = SUPERSCRIPT.sub(lowered, line.translate(PLAIN).replace("\ufdd1\ufdd0", "")).rstrip()
    return boxes_first(line) if line.endswith(("☐", "☒", "☑")) else line


def lowered(match: re.Match[str]) -> str:
    """Set on the line, a footnote mark would make 2.3 into 2.31, and a power 10³ into 103."""
    before, after = match.string[max(match.start() - 4, 0) : match.start()], match.string[match.end() : match.end() + 1]
    left, raised, right = match.groups()
    if raised.isdigit() and DENOMINATOR.match(match.string, match.end()):
        return f" {raised}"
    if POWER.search(f"{before}^{raised}"):
        raised = raised.translate(SUPERSCRIPT_DIGITS)
    elif raised in ("o", "0") and before[-1:].isdigit():
        raised = "°"
    elif FOOTNOTE_MARK.fullmatch(raised):
        is_isotope = after.isalpha() and not right and not before[-1:].isalnum()
        raised = raised if is_isotope else " " * (before[-1:].isalnum() and after.isalnum())
    elif before[-1:].isalnum() and raised[:1].isalnum() and raised.lower() not in ("st", "nd", "rd", "th"):
        left = " "
    return left + raised + right


def boxes_first(line: str) -> str:
    """Rules take a box to govern the words after it, so "Margin: clear ☒ involved ☐" is turned round."""
    *parts, _ = BOX.split(line)
    labels, boxes = parts[::2], parts[1::2]
    if not all(label.strip() for label in labels):
        return line
    question, colon, first = labels[0].rstrip(": \t").rpartition(":")
    options = (f"{box} {label.strip(' :' + chr(9))}" for box, label in zip(boxes, [first, *labels[1:]], strict=True))
    return " ".join([question + colon, *options]).lstrip()
