import multiprocessing
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from made_pdfs import REPORT, at, lines, pdf

from engine.batch.documents import read_contents
from engine.batch.documents.pdf import PDFIUM
from engine.errors import EngineError

PAGE = lines(40, 100, REPORT)
THREADS = """
import sys
from concurrent.futures import ThreadPoolExecutor
import engine

nlp = engine.load()
with ThreadPoolExecutor(8) as pool:
    sys.setswitchinterval(1e-5)
    runs = pool.map(lambda folder: list(engine.extract(folder, nlp=nlp, flat=True)), [sys.argv[1]] * 8)
    assert [row["primary_size_mm"] for run in runs for row in run] == [32] * 160
"""


def test_threads_may_read_pdfs_at_once(tmp_path):
    for number in range(20):
        (tmp_path / f"{number}.pdf").write_bytes(pdf(PAGE, at(40, 100, "Signed.", font="Mono")))
    # In a process of its own, as the fault is a crash.
    run = subprocess.run([sys.executable, "-c", THREADS, tmp_path], cwd=Path(__file__).parents[4], capture_output=True)
    assert run.returncode == 0, run.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks its workers")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_worker_forked_while_another_thread_reads_can_read():
    held = threading.Event()

    def hold():
        with PDFIUM:
            held.set()
            threading.Event().wait(0.2)

    threading.Thread(target=hold).start()
    held.wait()
    worker = multiprocessing.get_context("fork").Process(target=read_contents, args=(pdf(PAGE), "pdf"), daemon=True)
    worker.start()
    worker.join(60)
    assert worker.exitcode == 0


def test_an_empty_pdf_is_an_error():
    with pytest.raises(EngineError, match="shows no text"):
        read_contents(pdf(""), "pdf")


def test_a_form_that_only_says_please_wait_is_an_error():
    with pytest.raises(EngineError, match="XFA"):
        read_contents(
            pdf(at(40, 100, "Please wait..."), catalogue="/NeedsRendering true/AcroForm<</XFA 3 0 R>>"), "pdf"
        )


def test_a_pdf_that_lost_its_last_revision_is_flagged():
    assert "cut short" in read_contents(pdf(PAGE) + b"9 0 obj\n<<>>\nendobj\n10 0 o", "pdf").warnings[0]


@pytest.mark.parametrize(("name", "is_flagged"), [("report.pdf", True), ("logo.ai", False)])
def test_an_attached_document_is_flagged(name, is_flagged):
    attached = f"/Names<</EmbeddedFiles<</Names[(a)<</Type/Filespec/F({name})/EF<</F 3 0 R>>>>]>>>>"
    assert bool(read_contents(pdf(PAGE, catalogue=attached), "pdf").warnings) == is_flagged
