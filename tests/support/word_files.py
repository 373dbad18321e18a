"""Small Word files and pictures, built from their parts."""

import io
import zipfile

from PIL import Image

OFFICE = "http://schemas.openxmlformats.org"
NAMESPACES = " ".join(
    [
        f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:r="{OFFICE}/officeDocument/2006/relationships"',
        *(f'xmlns:{prefix}="urn:{prefix}"' for prefix in ("w14", "mc", "wp", "a", "v", "o", "wps", "m")),
    ]
)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content, properties=""):
    runs = (piece if piece.startswith("<") else run(piece) for piece in content)
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def docx(body, files=None, **parts):
    """`parts` holds the inside of styles.xml and the like. Each of `files` is linked, with its name as the id."""
    links = "".join(f'<Relationship Id="{name}" Type="file" Target="{name}"/>' for name in files or {})
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/_rels/document.xml.rels", f"<Relationships>{links}</Relationships>")
        for name, inside in {"document": f"<w:body>{body}</w:body>", **parts}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {NAMESPACES}>{inside}</w:{name}>")
        for name, content in (files or {}).items():
            archive.writestr(f"word/{name}", content)
    return file.getvalue()


def drawing(name, width, height):
    """Sizes are in inches."""
    extent = f'<wp:extent cx="{int(width * 914400)}" cy="{int(height * 914400)}"/>'
    return f'<w:r><w:drawing><wp:inline>{extent}<a:blip r:embed="{name}"/></wp:inline></w:drawing></w:r>'


def blank_png(width, height):
    file = io.BytesIO()
    Image.new("L", (width, height), 255).save(file, "png")
    return file.getvalue()
