"""A document's tables as lines of text."""


def table_row(cells: list[str]) -> str:
    """A row of two cells is a checklist item, and is written as one."""
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) == 2:
        return f"{filled[0].rstrip().removesuffix(':')}: {filled[1].strip()}"
    return "\t".join(filled)
