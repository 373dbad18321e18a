"""Text that mail or an interface engine has written as quoted-printable (RFC 2045)."""

import quopri
import re

from engine.batch.decoding import decode

# "Ki-67=20" and "size=35" look like escapes too, so only these prove the encoding: a full line that is broken softly,
# an escaped line end, a character in UTF-8, and the signs for times, micro, degrees and plus-minus in Latin-1.
SURE = re.compile(
    r"""= (?: (?<=[^\r\n]{68}[^=\s]=) (?<!\S{69}=) [ \t]*(?:\r\n|\r|\n)(?=[^\r\n]) | 0D=0A | 0A(?![a-z]?\d)
            | (?:C[23EF]|E2)=[89AB][0-9A-F] | (?<=[\d\s]=)(?:D7|B[015]) )""",
    re.VERBOSE,
)
# Plain text may also be wrapped after an equals sign, as in "total weight =", but hardly after every one.
AFTER_A_SPACE = re.compile(r"=(?<=[^\r\n]{60} =)\r?\n")
STRAY = re.compile(r"=(?![0-9A-F]{2}|[ \t]*(?:[\r\n]|\Z))")
# Mail may pad a line with spaces, which quopri does not allow for.
SOFT_BREAK = re.compile(r"=[ \t]*(?:\r\n|\r|\n)")
DAMAGED = "the text seems to be quoted-printable in part, and was not decoded"


def signs_in(text: str) -> int:
    breaks = len(AFTER_A_SPACE.findall(text))
    return len(SURE.findall(text)) or (breaks if breaks > 1 and not STRAY.search(text) else 0)


def unquoted(text: str) -> str | None:
    """None if it is not wholly in that encoding, as decoding would then turn a plain "=35" into "5"."""
    if STRAY.search(text):
        return None
    return decode(quopri.decodestring(SOFT_BREAK.sub("", text).encode()))
