"""PDFs written operator by operator, and pictures of print. Places are in points from the top left of letter paper."""

import io
import zlib

from PIL import Image, ImageDraw, ImageFont

from engine.batch.documents import read_contents

HEIGHT = 792
PITCH = 12
FONTS = (
    "/F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    "/Mono<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>"
    "/Symbol<</Type/Font/Subtype/Type1/BaseFont/Symbol>>"
    "/Dingbats<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>"
    "/Mapped<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 3 0 R>>"
)
REPORT = [
    "FINAL DIAGNOSIS:",
    "Lung, right upper lobe: adenocarcinoma, 3.2 x 2.0 cm.",
    "Metastatic carcinoma in 2 of 9 hilar nodes.",
]


def at(x, y, text, size=10, font="F1", style="", direction="1 0 0 1"):
    escaped = text.replace("(", r"\(").replace(")", r"\)")
    return f"q {style} BT /{font} {size} Tf {direction} {x} {HEIGHT - y} Tm ({escaped}) Tj ET Q\n"


def lines(x, y, texts, pitch=PITCH, **options):
    return "".join(at(x, y + pitch * row, text, **options) for row, text in enumerate(texts) if text)


def rectangle(x, y, width, height, paint="f", style=""):
    return f"q {style} {x} {HEIGHT - y - height} {width} {height} re {paint} Q\n"


def picture(x=0, y=0, width=612, height=HEIGHT):
    return f"q {width} 0 0 {height} {x} {HEIGHT - y - height} cm /Picture Do Q\n"


def annotation(kind, x, y, width, height, entries):
    return f"<</Type/Annot/Subtype/{kind}/Rect[{x} {HEIGHT - y - height} {x + width} {HEIGHT - y}]{entries}>>"


def stream(content, entries=""):
    packed = zlib.compress(content)
    return f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>stream\n".encode() + packed + b"\nendstream"


def pdf(*pages, annotations=(), image=None, page_entries="", catalogue="", has_form=True, character_map=None):
    """`annotations` go on the first page. `character_map` gives the font Mapped a code point for each code."""
    image = (image or Image.new("L", (1, 1))).convert("L")
    pairs = "".join(f"1 beginbfchar <{code:02x}> <{to:04x}> endbfchar\n" for code, to in (character_map or {}).items())
    described = f"/Subtype/Image/Width {image.width}/Height {image.height}/ColorSpace/DeviceGray/BitsPerComponent 8"
    notes = " ".join(f"{5 + place} 0 R" for place in range(len(annotations)))
    first = 5 + len(annotations)
    kids = " ".join(f"{first + 2 * place} 0 R" for place in range(len(pages)))
    form = f"/AcroForm<</Fields[{notes}]>>" if annotations and has_form else ""
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{form}{catalogue}>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>",
        stream(f"begincmap 1 begincodespacerange <00> <ff> endcodespacerange\n{pairs}endcmap".encode()),
        stream(image.tobytes(), described),
        *annotations,
    ]
    for place, content in enumerate(pages):
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 {HEIGHT}]/Contents {len(objects) + 2} 0 R{page_entries}"
            f"/Resources<</Font<<{FONTS}>>/XObject<</Picture 4 0 R>>/ExtGState<</Sheer<</ca 0.2>>>>>>"
            f"/Annots[{'' if place else notes}]>>",
            stream(content.encode("cp1252")),
        ]
    file, table = bytearray(b"%PDF-1.7\n"), "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body if isinstance(body, bytes) else body.encode("cp1252"))
    size = len(objects) + 1
    ending = f"xref\n0 {size}\n{table}trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{len(file)}\n%%EOF\n"
    return bytes(file) + ending.encode()


def text_of(*pages, **options):
    """The text of a PDF that must be read with no doubts and no OCR."""
    contents = read_contents(pdf(*pages, **options), "pdf")
    assert (contents.warnings, contents.ocr) == ((), False)
    return contents.text


def printed(texts=REPORT, size=(1224, 400), top=100):
    """Print at 144 dpi."""
    image = Image.new("L", size, "white")
    ImageDraw.Draw(image).multiline_text((100, top), "\n".join(texts), font=ImageFont.load_default(24), spacing=10)
    return image


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
