"""Word files, as Word shows them with tracked changes accepted.

The text libraries for Word ignore styles and fonts, so they cannot tell struck or hidden text from the rest.
"""

import io
from zipfile import ZipFile

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.batch.documents.word.body import Body
from engine.batch.documents.word.parts import Part
from engine.errors import EngineError


def docx_text(content: bytes) -> Contents:
    file = io.BytesIO(content)
    limits.check_archive(file, limits.DOCUMENT_BYTES)
    with ZipFile(file) as archive:
        main = Part(archive, "").related("officeDocument") or Part(archive, "word/document.xml")
        if not main.exists or not main.name.lower().startswith("word/"):
            raise EngineError("The file is a zip archive, but not a Word document.")
        return Body(main).read().contents("The Word file")
