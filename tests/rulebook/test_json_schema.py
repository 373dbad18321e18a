import json

import pytest
import yaml
from jsonschema import Draft7Validator

from engine.cli import main
from engine.rulebook.json_schema import json_schema
from engine.rulebook.loader import SHIPPED

VALIDATOR = Draft7Validator(json_schema())


def test_the_saved_schema_is_the_one_that_the_command_prints(capsys):
    assert main(["rules", "schema"]) == 0
    saved = json.loads((SHIPPED / "docs" / "rules.schema.json").read_text(encoding="utf-8"))
    assert json.loads(capsys.readouterr().out) == saved, (
        "Run: engine rules schema -o docs/rules.schema.json --overwrite"
    )
    Draft7Validator.check_schema(saved)


def test_an_editor_accepts_the_shipped_files():
    for path in [*(SHIPPED / "lexicons").rglob("*.yaml"), *(SHIPPED / "rules").rglob("*.yaml")]:
        content = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        assert [error.message for error in VALIDATOR.iter_errors(content)] == [], path


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        ("sites: [{id: liver, add_terms: hepar}]", True),
        ("cues: [{id: no, enabled: false}]", True),
        ("sites: [{id: liver, add_trems: [hepar]}]", False),
        ("sites: [{id: liver, code: C220}]", False),
        ("cues: [{id: mine, effect: negate}]", False),
    ],
)
def test_an_editor_tells_a_change_from_a_slip(text, is_valid):
    assert VALIDATOR.is_valid(yaml.safe_load(text)) == is_valid
