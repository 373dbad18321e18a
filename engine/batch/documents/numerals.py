"""The numbers of an automatic list."""

ROMAN = {
    **{"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40},
    **{"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1},
}
LARGEST_SPELT = 3999


def numeral(number: int, kind: str) -> str:
    """`kind` is the list's first numeral: 1, a, A, i or I."""
    if kind not in ("a", "A", "i", "I") or not 0 < number <= LARGEST_SPELT:
        return str(number)
    written = ""
    if kind in "aA":
        rounds, letter = divmod(number - 1, 26)
        written = chr(ord("a") + letter) * (rounds + 1)
    else:
        for letters, value in ROMAN.items():
            times, number = divmod(number, value)
            written += letters * times
    return written.upper() if kind.isupper() else written
