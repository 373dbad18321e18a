from textwrap import dedent


def write_rules(folder, text, name="mine.yaml"):
    """Write one file of rules, and give its folder."""
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
    return folder
