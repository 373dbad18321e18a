"""Time the readers of tables, HL7, FHIR and archives on small and large inputs, without the pipeline.

python benchmarks/inputs.py
"""

import csv
import gzip
import io
import json
import subprocess
import sys
import tempfile
import zipfile
from base64 import b64encode
from itertools import cycle, islice
from pathlib import Path

from corpora import parser, train_texts

from engine.batch.identity.mixed import patients_in

COUNTS = (2_000, 20_000)
LINE_CHARACTERS = 500
READ = """
import logging, re, sys, time
from engine.batch.readers import read_reports
logging.disable()
started = time.process_time()
count = sum(not (report.error or report.warnings) for report in read_reports(sys.argv[1]))
print(count, time.process_time() - started, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def table(header, rows):
    csv.writer(text := io.StringIO()).writerows([header, *rows])
    return text.getvalue().encode()


def plain_table(texts):
    return table(("id", "text"), enumerate(texts))


def numbered_rows(texts):
    """All the first lines, then all the second ones, so that no report's rows lie together."""
    rows = [
        (number, start // LINE_CHARACTERS + 1, text[start : start + LINE_CHARACTERS])
        for number, text in enumerate(texts)
        for start in range(0, len(text), LINE_CHARACTERS)
    ]
    return table(("note_id", "line", "note_text"), sorted(rows, key=lambda row: row[1]))


def messages(texts):
    """Every tenth report is sent again at the end, as a correction."""
    sent = [(*each, "F") for each in enumerate(texts)] + [(*each, "C") for each in enumerate(texts)][::10]
    escapes = str.maketrans({"\\": "\\E\\", "|": "\\F\\", "^": "\\S\\", "~": "\\R\\", "&": "\\T\\"})
    return "".join(
        f"MSH|^~\\&|LIS|H|||20240101||ORU^R01|1|P|2.5.1\rPID|1||P{number}\rOBR|1||S{number}{'|' * 22}{status}\r"
        + "".join(f"OBX|1|TX|||{line}||||||{status}\r" for line in text.translate(escapes).splitlines())
        for number, text, status in sent
    ).encode()


def resources(texts):
    reports = (
        {"resourceType": "DiagnosticReport", "id": f"r{number}", "presentedForm": [{"data": data}]}
        for number, data in enumerate(b64encode(text.encode()).decode() for text in texts)
    )
    return "\n".join(map(json.dumps, reports)).encode()


def zipped(texts):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number, text in enumerate(texts):
            archive.writestr(f"{number}.txt", text)
    return content.getvalue()


INPUTS = {
    "table.csv": plain_table,
    "table.csv.gz": lambda texts: gzip.compress(plain_table(texts), 1),
    "lines.csv": numbered_rows,
    "messages.hl7": messages,
    "resources.ndjson": resources,
    "reports.zip": zipped,
    "patients.txt": lambda texts: "".join(f"MRN: P{n}\n{text[:2_000]}\n" for n, text in enumerate(texts)).encode(),
}


def main():
    shared = parser(__doc__).parse_args().shared
    every = [text for name in ("pathology", "feed", "narratives") for text in train_texts(shared, name)]
    found = list(map(patients_in, every))
    print(
        f"Of {len(every):,} reports, {sum(bool(patients) for patients, _ in found)} have a patient's header,", end=" "
    )
    print(f"and {sum(doubtful or len(patients) > 1 for patients, doubtful in found)} are taken for several patients'.")
    texts = train_texts(shared, "pathology")[: COUNTS[0]]
    with tempfile.TemporaryDirectory() as folder:
        for name, write in INPUTS.items():
            for count in COUNTS:
                (path := Path(folder, name)).write_bytes(write(list(islice(cycle(texts), count))))
                said = subprocess.run([sys.executable, "-c", READ, path], check=True, capture_output=True).stdout
                clean, seconds, peak = map(float, said.split())
                print(
                    f"{name}: {clean:.0f} of {count} clean, {seconds / count * 1000:.2f} ms each, {peak / 1024:.0f} MB"
                )


if __name__ == "__main__":
    main()
