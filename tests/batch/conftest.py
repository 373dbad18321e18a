import json

import pytest


@pytest.fixture
def jsonl(tmp_path):
    def write(rows, name="reports.jsonl"):
        path = tmp_path / name
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return path

    return write


@pytest.fixture
def many():
    """Reports that differ, and enough of them to start a pool."""
    return [{"id": f"{n:04}", "text": f"Left breast: invasive ductal carcinoma, {n % 90 + 1} mm."} for n in range(200)]
