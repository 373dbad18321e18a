"""Read the shipped YAML, lay a user's folder over it by id, and validate the result."""

from collections.abc import Iterable
from pathlib import Path

from engine.errors import EngineError
from engine.rulebook.entries import read_entries
from engine.rulebook.kinds import ENABLED, Kind, kinds
from engine.rulebook.merging import is_enabled, make_rule
from engine.rulebook.problems import Problem, RuleError, quoted, suggestion
from engine.rulebook.schema import Rule, Rulebook
from engine.rulebook.source_locations import ADD, REMOVE, Entry, Place
from engine.rulebook.validation import Vetter, meaning_problem, missing_sites
from engine.rulebook.yaml_files import files_under, is_yaml

PACKAGE = Path(__file__).parent.parent
# A wheel carries the two folders inside the package; a checkout has them beside it.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent


def load_rulebook(own: Path | None = None) -> Rulebook:
    return Loading(own).sound_rulebook()


class Loading:
    """The rules that can be used, and the problems of the rest. A change that is at fault leaves the shipped rule.

    The shipped rules are vetted only if asked, to keep that work out of every start.
    """

    def __init__(self, own: Path | None, vet_shipped: bool = False) -> None:
        if own is not None and not own.exists():
            raise EngineError(f"There is no folder of rules at {own}. Check the path.")
        self.problems: list[Problem] = []
        self.rules: dict[str, dict[str, Rule]] = {name: {} for name in kinds()}
        self.switched_off: list[tuple[Rule, Entry]] = []
        self.shipped = Rulebook()
        self.lay([SHIPPED / "lexicons", SHIPPED / "rules"], own=False, vetted=vet_shipped)
        self.shipped = self.rulebook = self.collected()
        if own is not None:
            self.lay([own], own=True, vetted=True)
            self.rulebook = self.collected()
        if own is not None or vet_shipped:
            self.problems += missing_sites(self.rulebook, self.switched_off)

    def sound_rulebook(self) -> Rulebook:
        if faults := [problem for problem in self.problems if not problem.is_note]:
            raise RuleError(*faults)
        return self.rulebook

    def collected(self) -> Rulebook:
        return Rulebook.model_validate({name: tuple(rules.values()) for name, rules in self.rules.items()})

    def lay(self, folders: Iterable[Path], own: bool, vetted: bool) -> None:
        seen: dict[tuple[str, str], Entry] = {}
        vetter = Vetter(self.problems)
        for folder in folders:
            for path in self.yaml_files(folder):
                for kind, entry in read_entries(path, own, self.problems):
                    first = seen.setdefault((kind.name, entry.keys["id"]), entry)
                    if vetted:
                        vetter.vet(kind, entry)
                    if first is entry:
                        self.enter(kind, entry)
                    else:
                        cause = f"The id {quoted(entry.keys['id'])} is repeated; it is first at {first.place('id')}."
                        self.problems.append(Problem(entry.place("id"), cause, "Rename one, or join the two."))

    def yaml_files(self, folder: Path) -> list[Path]:
        paths = list(files_under(folder, self.problems))
        for path in paths:
            if path.suffix.lower() == ".txt" and is_yaml(path.with_suffix("")):
                cause = "The file is not read, as its name ends in .txt."
                self.problems.append(Problem(Place(path), cause, "Take that ending off.", is_note=True))
        if not any(map(is_yaml, paths)):
            cause = "There is no .yaml or .yml file here."
            self.problems.append(Problem(Place(folder), cause, "Check the path.", is_note=folder.is_dir()))
        return list(filter(is_yaml, paths))

    def enter(self, kind: Kind, entry: Entry) -> None:
        rules, key = self.rules[kind.name], entry.keys["id"]
        shipped = rules.get(key)
        if entry.own and shipped is None and (problem := self.misnamed(kind, entry)):
            self.problems.append(problem)
        elif not is_enabled(entry, self.problems):
            if shipped:
                self.switched_off.append((rules.pop(key), entry))
        elif rule := make_rule(kind, entry, shipped, self.problems):
            if entry.own and (problem := meaning_problem(rule, self.shipped)):
                self.problems.append(problem)
            else:
                rules[key] = rule

    def misnamed(self, kind: Kind, entry: Entry) -> Problem | None:
        """The problem with an entry that changes a shipped rule which is not there."""
        keys, key = entry.keys, entry.keys["id"]
        if all(name in keys for name, field in kind.model.model_fields.items() if field.is_required()):
            return None
        if not any(name == ENABLED or name.startswith((ADD, REMOVE)) for name in keys):
            return None
        if elsewhere := next((name for name, rules in self.rules.items() if key in rules), None):
            fix = f'That id is under "{elsewhere}:".'
        else:
            fix = suggestion(key, self.rules[kind.name], "`engine explain` shows the id of each rule that fires.")
        return Problem(entry.place("id"), f"No shipped rule in {kind.name} has the id {quoted(key)}.", fix)
