import pytest

from engine.batch.documents import as_seen


@pytest.mark.parametrize(
    ("marked", "seen"),
    [
        ("2.3<sup>1</sup> cm", "2.3 cm"),
        ("2.3 cm<sup>1,</sup><sup>2</sup>.", "2.3 cm."),
        ("23 mm<sup>a</sup>", "23 mm"),
        ("pT2<sup>a</sup> N0", "pT2 N0"),
        ("<sup>1</sup>2.3 cm", "2.3 cm"),
        ("5 per 2 mm<sup>2</sup>", "5 per 2 mm²"),
        ("4 x 10<sup>9</sup>/L", "4 x 10⁹/L"),
        ("2<sup>1</sup>/<sub>2</sub> cm", "2 1/2 cm"),
        ("<sup>18</sup>F-FDG and <sup>99m</sup>Tc", "18F-FDG and 99mTc"),
        ("8<sup>th</sup> edition, 37<sup>o</sup>C", "8th edition, 37°C"),
        ("BRAF<sup>V600E</sup>, CD20<sup>+</sup>", "BRAF V600E, CD20+"),
        ("pT<sub>1c</sub>", "pT1c"),
    ],
)
def test_a_superscript_never_joins_a_number(marked, seen):
    assert as_seen(marked).text == seen
