import gzip
import io
import sys
import tarfile
import tempfile
import zipfile

import pytest

from engine.batch import limits
from engine.batch.readers import read_reports

TABLE = b"id,text\n1,a\n2,b\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(content := io.BytesIO()), mode="w") as archive:
        for name, each in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.type = (len(each), tarfile.REGTYPE) if each else (0, tarfile.SYMTYPE)
            archive.addfile(entry, io.BytesIO(each))
    return content.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content)
        return [(report.id, report.error or report.text) for report in read_reports(tmp_path / name)]

    return read


@pytest.mark.parametrize("name", ["t.csv.gz", "T.CSV.GZ", "t.gz", "t.2024-01-31.gz", "t.csv"])
def test_a_gzip_is_read_as_the_file_in_it(read, name):
    assert read(name, gzip.compress(TABLE[:12]) + gzip.compress(TABLE[12:])) == [("1", "a"), ("2", "b")]


def test_a_zip_is_read_as_a_folder(read, caplog):
    inner = zipped({"c.txt.gz": gzip.compress(b"c")})
    files = {"x\\d.txt": "d", "t.csv": TABLE, "in.zip": inner, "x/": "", "__MACOSX/._t.csv": "?", "a.exe": "?"}
    assert read("r.zip", zipped(files)) == [
        ("r.zip/in.zip/c.txt.gz", "c"),
        ("1", "a"),
        ("2", "b"),
        ("r.zip/x/d.txt", "d"),
    ]
    assert "Skipped r.zip/a.exe" in caplog.text
    assert "Skipped r.zip/__MACOSX" in caplog.text


@pytest.mark.parametrize("name", ["r.tar.gz", "r.tgz"])
def test_a_tar_is_read_but_its_links_are_not_followed(read, name):
    report, link = read(name, gzip.compress(tarred({"./a.txt": b"a", "b.txt": b""})))
    assert report == (f"{name}/a.txt", "a")
    assert "a link" in link[1]


@pytest.mark.parametrize("content", [gzip.compress(TABLE), zipped({"t.csv": TABLE})])
def test_standard_input_may_be_packed(monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert [report.id for report in read_reports("-")] == ["1", "2"]


def test_a_damaged_or_locked_member_fails_alone(read):
    content = bytearray(zipped({"a.txt": "first", "b.txt": "second", "c.txt": "third"}, zipfile.ZIP_STORED))
    content[content.index(b"PK\x01\x02") + 8] |= 1
    locked, damaged, sound = read("r.zip", content.replace(b"second", b"sekond"))
    assert ("password" in locked[1], "damaged" in damaged[1], sound[1]) == (True, True, "third")


@pytest.mark.parametrize(("name", "content"), [("t.csv.gz", gzip.compress(TABLE)), ("t.zip", zipped({"t.csv": TABLE}))])
def test_an_archive_that_is_cut_short_is_an_error(read, name, content):
    ((identity, error),) = read(name, content[:-9])
    assert (identity, "damaged" in error) == (name, True)


@pytest.mark.parametrize(
    ("limit", "value", "content", "said"),
    [
        ("RTF_OR_TEXT_BYTES", 1_000, gzip.compress(b" " * 3_000_000), "300 times"),
        ("RTF_OR_TEXT_BYTES", 1_000, zipped({"a.zip": zipped({"a.txt": b" " * 3_000_000})}), "300 times"),
        ("ARCHIVE_BYTES", 10, zipped({"a.txt": "a" * 6, "b.txt": "b" * 6}), "more than the limit"),
        ("ARCHIVE_MEMBERS", 1, zipped({"a.txt": "a", "b.txt": "b"}), "over 1 files"),
        ("ARCHIVE_DEPTH", 2, gzip.compress(gzip.compress(gzip.compress(b"a"))), "2 deep"),
    ],
    ids=["ratio", "nested ratio", "size", "members", "depth"],
)
def test_an_archive_past_a_limit_is_refused_whole(read, monkeypatch, limit, value, content, said):
    monkeypatch.setattr(limits, limit, value)
    ((identity, error),) = read("r.zip", content)
    assert (identity, said in error) == ("r.zip", True)


def test_nothing_is_unpacked_under_a_name(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.setattr(limits, "RTF_OR_TEXT_BYTES", 5)
    (tmp_path / "r.zip").write_bytes(zipped({"../t.csv": TABLE}))
    reports = read_reports(tmp_path / "r.zip")
    assert next(reports).text == "a"
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["r.zip", "scratch"]
