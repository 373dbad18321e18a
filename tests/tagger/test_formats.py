import json

import pytest

from engine import EngineError
from engine.tagger import Span, Text, read_corpus, write_corpus


def quotes(texts):
    return [[(text.quote(span), span.label) for span in text.spans] for text in texts]


def brat(folder, text, annotations, encoding="utf-8"):
    (folder / "a.txt").write_bytes(text.encode(encoding))
    (folder / "a.ann").write_bytes(annotations.encode(encoding))
    return read_corpus(folder)


@pytest.mark.parametrize("name", ["brat", "a.jsonl"])
def test_brat_and_jsonl_keep_text_and_offsets(tmp_path, marked, name):
    texts = [marked("Café 𝛽: [total\r\n  thyroidectomy],\u2028[5-FU][RT]"), marked("None.", name="b")]
    write_corpus(texts, tmp_path / name)
    assert read_corpus(tmp_path / name) == texts


def test_conll_keeps_the_words_of_each_span(tmp_path, marked):
    write_corpus([marked("Had [St. John wort] [RT].\n# Then [5-FU]."), marked("None.")], tmp_path / "a.conll")
    texts = read_corpus(tmp_path / "a.conll")
    assert [[text.quote(span) for span in text.spans] for text in texts] == [["St . John wort", "RT", "5 - FU"], []]


@pytest.mark.parametrize("tags", ["B-X I-X B-X O", "I-X I-X B-X O", "B-X E-X S-X O", "B-X L-X U-X O"])
def test_each_tagging_scheme_is_read(tmp_path, tags):
    lines = [f"{word} NN {tag}" for word, tag in zip("abcd", tags.split(), strict=True)]
    (tmp_path / "a.txt").write_text("\r\n".join([*lines, "\tO", "", "e NN O"]))
    assert quotes(read_corpus(tmp_path)) == [[("a b", "X"), ("c", "X")], []]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_brat_is_read_as_editors_save_it(tmp_path, encoding):
    annotations = "T1\tX 0 7\tHürthle\r\nE1\tX:T1\r\n\r\n#1\tAnnotatorNotes T1\tsure\r\n"
    assert quotes(brat(tmp_path, "Hürthle cell carcinoma", annotations, encoding)) == [[("Hürthle", "X")]]


def test_a_discontinuous_entity_gives_a_span_for_each_part(tmp_path):
    texts = brat(tmp_path, "lung and liver resection", "T1\tX 0 4;15 24\tlung resection\n")
    assert quotes(texts) == [[("lung", "X"), ("resection", "X")]]


@pytest.mark.parametrize(
    ("annotations", "message"),
    [
        ("T1\tX 1 4\tHad", "line 1: the words at these offsets"),
        ("\nT1 X 0 3 Had", "line 2 is not a brat annotation"),
        ("T1\tX 0 99", "runs past"),
        ("T1\tX 3 3", "covers none"),
    ],
)
def test_bad_brat_is_named(tmp_path, annotations, message):
    with pytest.raises(EngineError, match=message):
        brat(tmp_path, "Had surgery.", annotations)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conll", "Had\tO\nsecret\tDRUG", "line 2 is not CoNLL"),
        ("a.conll", "", "holds no labelled texts"),
        ("a.ann", "", "has no a.txt beside it"),
        ("a.jsonl", '{"text": "secret"}', "line 1: spans: Field required"),
        ("a.jsonl", "secret", "Line 1 is not a whole JSON"),
        ("a.jsonl", '{"text": "secret", "spans": [{"start": 0, "end": 2, "label": "a b"}]}', "must be one word"),
        ("a.jsonl", '{"text": "secret", "spans": [{"start": 0, "end": 2, "label": "X", "text": "e"}]}', "not at its"),
    ],
)
def test_a_bad_file_is_named_without_its_text(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(EngineError, match=message) as caught:
        read_corpus(tmp_path / name)
    assert "secret" not in str(caught.value)


def test_a_text_with_no_annotation_file_is_not_taken_as_having_no_spans(tmp_path, caplog):
    (tmp_path / "b.txt").write_text("Had radiotherapy.")
    assert len(brat(tmp_path, "Had surgery.", "")) == 1
    assert "no .ann file" in caplog.text


def test_labels_are_chosen_and_renamed(examples):
    assert {label for text in quotes(read_corpus(examples / "seed.jsonl", {"DISEASE": "D"})) for _, label in text} == {
        "D"
    }
    with pytest.raises(EngineError, match="The labels are: DISEASE, INTERVENTION"):
        read_corpus(examples / "seed.jsonl", {"Drug": "Drug"})


def test_the_last_copy_of_a_text_wins(tmp_path):
    for name, spans in (("a", []), ("b", [{"start": 0, "end": 3, "label": "X"}])):
        (tmp_path / f"{name}.jsonl").write_text(json.dumps({"id": name, "text": "Had surgery.", "spans": spans}))
    assert read_corpus(tmp_path) == [Text("b", "Had surgery.", (Span(0, 3, "X"),))]


def test_ids_become_distinct_names_inside_the_folder(tmp_path):
    ids = ["../up", "a/b.txt", "A_b", "", "x" * 300, "字" * 300]
    write_corpus([Text(name, f"Text {number}") for number, name in enumerate(ids)], tmp_path / "out")
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    assert len(read_corpus(tmp_path / "out")) == len(ids)


def test_corrections_are_never_overwritten(tmp_path, seed):
    write_corpus(seed, tmp_path / "out")
    with pytest.raises(EngineError, match="may hold corrections"):
        write_corpus(seed, tmp_path / "out", overwrite=True)


@pytest.mark.parametrize(
    ("text", "offsets"), [("Had\r\nRT", "4 6"), ("Had\nRT", "5 7"), ("Had\r\nRT", "5 7"), ("\ufeffHad\nRT", "5 7")]
)
def test_brats_offsets_may_count_other_line_ends_or_a_byte_order_mark(tmp_path, text, offsets):
    assert quotes(brat(tmp_path, text, f"T1\tX {offsets}\tRT\n")) == [[("RT", "X")]]


@pytest.mark.parametrize(("text", "annotations"), [("a.TXT", "a.ann"), ("a.txt", "a.ANN")])
def test_brats_suffixes_may_be_capitals(tmp_path, text, annotations):
    (tmp_path / text).write_text("Had RT")
    (tmp_path / annotations).write_text("T1\tX\xa04\xa06\tRT\n", encoding="utf-8")
    assert quotes(read_corpus(tmp_path)) == [[("RT", "X")]]


@pytest.mark.parametrize(
    "content",
    [
        '1\t"\tO\n2\tSt\tB-X\n3\tJohn\tI-X\n',
        'Token\tTag\n"\tO\nSt John\tB-X\n',
        '""""\t"O"\n"St"\t"B-X"\n"John"\t"I-X"\n\t\n',
    ],
)
def test_conll_is_read_as_other_tools_write_it(tmp_path, content):
    (tmp_path / "a.tsv").write_text(content)
    (text,) = read_corpus(tmp_path)
    assert (text.text, quotes([text])) == ('" St John', [[("St John", "X")]])


def spans_file(folder, *spans):
    spans = [dict(zip(("start", "end", "label"), span, strict=True)) for span in spans]
    (folder / "a.jsonl").write_text(json.dumps([{"text": "Had chemoradiotherapy and RT", "spans": spans}], indent=1))
    return read_corpus(folder)


def test_a_label_typed_in_several_ways_is_one_label(tmp_path):
    texts = spans_file(tmp_path, (4, 9, "care."), (9, 14, "CARE"), (26, 28, " CARE "))
    assert quotes(texts) == [[("chemo", "CARE"), ("radio", "CARE"), ("RT", "CARE")]]


def test_offsets_that_have_slipped_are_refused(tmp_path):
    with pytest.raises(EngineError, match="cuts through words"):
        spans_file(tmp_path, (2, 19, "X"))
