"""Imports flow as the tables of docs/architecture.md say, and never go round in a circle."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

from engine.pipeline.order import COMPONENTS

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "engine").rglob("*.py")
}


def rows_under(title):
    """The row of each name in the first column of a table."""
    rows = re.findall(r"^\| (`.*?) \|", PAGE.split(f"## {title}\n")[1].split("\n## ")[0], re.MULTILINE)
    return {name: row for row, cell in enumerate(rows) for name in re.findall(r"`(\w+)`", cell)}


DEPTH = rows_under("Packages")


def imports_of(module):
    """Those for types alone, and those inside functions, count too."""
    names = set()
    for node in ast.walk(ast.parse(MODULES[module].read_bytes())):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names.update(
                name if (name := f"{node.module}.{alias.name}") in MODULES else node.module for alias in node.names
            )
    return names & MODULES.keys()


IMPORTS = {module: imports_of(module) for module in MODULES}


def crossings(package):
    """Each import from one part of a package into another, with the two parts."""
    for module, imported in IMPORTS.items():
        for other in imported:
            if module.startswith(f"{package}.") and other.startswith(f"{package}."):
                own, far = (name.removeprefix(f"{package}.").split(".")[0] for name in (module, other))
                if own != far and not own.startswith("__"):
                    yield f"{module} imports {other}", own, far


def test_no_imports_go_round_in_a_circle():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(MODULES)


def test_imports_go_down_the_table_of_packages():
    assert [told for told, own, far in crossings("engine") if DEPTH[far] <= DEPTH[own]] == []


def test_a_folder_of_the_pipeline_imports_only_those_before_it():
    order = rows_under("The pipeline's folders")
    assert [told for told, own, far in crossings("engine.pipeline") if order[far] >= order[own]] == []


def test_components_run_in_the_order_of_their_folders():
    order = rows_under("The pipeline's folders")
    rows = [order[component.__module__.split(".")[2]] for component in COMPONENTS.values()]
    assert rows == sorted(rows)
    assert set(COMPONENTS) <= set(re.findall(r"`(\w+)`", PAGE))


def modules_after(code):
    command = [sys.executable, "-c", f"import sys\n{code}\nprint(*sys.modules)"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.split()


def test_load_imports_nothing_above_the_pipeline():
    modules = modules_after("import engine; engine.load()('Lung cancer.')")
    packages = {name.split(".")[1] for name in modules if name.startswith("engine.")} - {"spacy_factory"}
    assert min(packages, key=DEPTH.__getitem__) == "pipeline"


def test_help_imports_nothing_slow():
    modules = modules_after("from engine.cli import main; main([])")
    assert "engine.cli.extract" in modules
    assert not {"spacy", "numpy", "pydantic", "sklearn"}.intersection(modules)
