"""Invented sources with a house style of their own, from the templates of data/house_styles.yaml."""

import re
from random import Random

import yaml
from corpora import DATA

from engine.learning.labels import Example

TEMPLATES = yaml.safe_load((DATA / "house_styles.yaml").read_bytes())
CHOICE = re.compile(r"<([^<>]*)>")


def invented_reports(house: str, count: int = 200) -> list[Example]:
    random = Random(house)
    return [invented(f"{house} {number}", TEMPLATES["houses"][house], random) for number in range(count)]


def invented(name: str, lines: list[dict[str, str]], random: Random) -> Example:
    cancer = random.choice(TEMPLATES["cancers"])
    side = random.choice(("left", "right")) if cancer.get("paired") else None
    group, deposit = random.choice(list(TEMPLATES["deposits"].items()))
    size = random.randint(12, 70)
    sizes = {"size": size, "larger": size + random.randint(3, 25), "smaller": size - random.randint(2, 9)}
    sizes |= {"big": size + random.randint(30, 120), "small": random.randint(2, 11), "limit": random.choice((20, 30))}
    words = {
        "organ": f"{side or ''} {cancer['organ']}".strip(),
        "histology": random.choice(cancer["histologies"]),
        "benign": random.choice(cancer["benign"]),
        "deposit": deposit,
    }
    slots = words | {key.capitalize(): word.capitalize() for key, word in words.items()}
    slots |= sizes | {f"{key}_cm": mm / 10 for key, mm in sizes.items()}
    slots |= {"positive": random.randint(1, 5), "examined": random.randint(6, 24), "number": random.randrange(10**5)}

    is_cancer = random.random() < 0.7
    measured, nodes, spread = (is_cancer and random.random() < share for share in (0.85, 0.4, 0.25))
    holds = {"always": True, "cancer": is_cancer, "benign": not is_cancer, "measured": measured, "nodes": nodes}
    holds |= {"no_nodes": is_cancer and not nodes, "spread": spread, "no_spread": not spread}
    printed = (
        CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), text).format(**slots)
        for line in lines
        for condition, text in line.items()
        if holds[condition]
    )
    label = {
        "finding": "malignant" if is_cancer else "none",
        "primary_site": cancer["site"] if is_cancer else None,
        "laterality": side if is_cancer else None,
        "size_mm": size if measured else None,
        "metastases": [{"site": each} for each in ["lymph_node"] * nodes + [group] * spread],
    }
    return Example(id=name, text="\n".join(filter(None, printed)), label=label)
