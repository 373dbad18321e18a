"""Install the last commit from a wheel and from a git URL into each virtual environment, and compare the records.

python3.13 -m venv /tmp/py313 && python benchmarks/install.py /tmp/py313

It needs `build`, and replaces any tumour-engine in those environments. Exits with 1 if the records differ.
"""

import json
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from corpora import labelled_files, parser

ROOT = Path(__file__).resolve().parent.parent
SAMPLE = {"pathology": 300, "narratives": 100}
SAVE = "import engine; engine.load().to_disk('saved')"
LOAD = "import spacy; assert spacy.load('saved')('Rectal cancer, 3 cm.')._.tumour.primary_size.mm == 30"
VERSIONS = "import sys, numpy, spacy; print(sys.version.split()[0], spacy.__version__, numpy.__version__)"


def sample(shared):
    for name, count in SAMPLE.items():
        lines = labelled_files(shared)[name].read_bytes().splitlines(keepends=True)
        train = [line for line in lines if json.loads(line)["split"] == "train"]
        yield from train[:: len(train) // count][:count]


def main(environments, shared, scratch):
    def run(*command):
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run(command, cwd=scratch, env=variables, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        return done.stdout

    (scratch / "sample.jsonl").write_bytes(b"".join(sample(shared)))
    run("git", "clone", ROOT, "source")
    run(sys.executable, "-m", "build", "--outdir", "dist", "source")
    for built in sorted((scratch / "dist").iterdir()):
        print(f"{built.name}: {built.stat().st_size / 1e6:.1f} MB")
    sources = {"wheel": next(scratch.glob("dist/*.whl")), "git": f"git+{(scratch / 'source').as_uri()}"}
    digests = set()
    for environment in environments:
        python = environment.absolute() / "bin" / "python"
        for name, source in sources.items():
            run(python, "-m", "pip", "uninstall", "--yes", "tumour-engine")
            run(python, "-m", "pip", "install", source)
            records = run(python.with_name("engine"), "extract", "source/examples/reports", "sample.jsonl")
            digests.add(digest := sha256(records.encode()).hexdigest()[:12])
            print(run(python, "-c", VERSIONS).strip(), name, len(records.splitlines()), digest, flush=True)
        if not (scratch / "saved").exists():
            run(python, "-c", SAVE)
        run(python, "-c", LOAD)
    return len(digests) != 1


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("environments", type=Path, nargs="+", metavar="VENV")
    options = arguments.parse_args()
    with TemporaryDirectory() as folder:
        sys.exit(main(options.environments, options.shared, Path(folder)))
