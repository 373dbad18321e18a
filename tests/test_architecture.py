"""Imports flow as the table of packages in docs/architecture.md says."""

import ast
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
TABLE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").split("## Packages")[1].split("\n## ")[0]
ROWS = re.findall(r"^\| (`.*?) \|", TABLE, re.MULTILINE)
DEPTH = {name: depth for depth, row in enumerate(ROWS) for name in re.findall(r"`(\w+)`", row)}


def packages_imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = ((prefix + alias.name).split(".") for alias in node.names)
            yield from (parts[1] for parts in names if parts[0] == "engine" and len(parts) > 1)


def test_imports_go_down_the_table():
    wrong = [
        f"{path.relative_to(ROOT)} imports {imported}"
        for path in (ROOT / "engine").rglob("*.py")
        if not (own := path.relative_to(ROOT).parts[1].removesuffix(".py")).startswith("__")
        for imported in packages_imported(path)
        # engine.load is a name for the pipeline's own function.
        if imported != own and DEPTH["pipeline" if imported == "load" else imported] <= DEPTH[own]
    ]
    assert wrong == []


def modules_after(code):
    command = [sys.executable, "-c", f"import sys\n{code}\nprint(*sys.modules)"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.split()


def test_load_imports_nothing_above_the_pipeline():
    modules = modules_after("import engine; engine.load()('Lung cancer.')")
    packages = {name.split(".")[1] for name in modules if name.startswith("engine.")}
    assert min(packages, key=DEPTH.__getitem__) == "pipeline"


def test_help_imports_nothing_slow():
    modules = modules_after("from engine.cli import main; main([])")
    assert "engine.cli.extract" in modules
    assert not {"spacy", "numpy", "pydantic", "sklearn"}.intersection(modules)
