"""Whether scans can be read. Asking loads nothing."""

from importlib.util import find_spec

FORMATS = ("TIFF", "PNG", "JPEG", "GIF", "BMP", "WEBP")
INSTALL = 'install the ocr extra: pip install ".[ocr]" in the clone.'


def is_installed() -> bool:
    return all(find_spec(name) for name in ("rapidocr", "onnxruntime"))
