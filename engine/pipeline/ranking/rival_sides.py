"""Set the sides of a paired organ against one another, where a report names more than one."""

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.state import DocState
from engine.pipeline.ranking.proximity import Proximity

OTHER_SIDE: dict[str | None, str] = {"left": "right", "right": "left"}


class RivalSides:
    def __init__(self, own: list[Mention], state: DocState, proximity: Proximity) -> None:
        roles = {each: proximity.roles.get(each, set()) for each in own}
        concluded = [each for each in own if each.sentence.role.is_conclusion]
        self.is_diagnosed = state.report_kind == "pathology" and any("tumour" in roles[each] for each in concluded)
        self.concluded = {each.laterality for each in concluded if roles[each]}
        single = [each for each in own if each.laterality in OTHER_SIDE and not each.is_procedure]
        self.one_sided = {each.sentence for each in single}
        self.origins = {each.laterality for each in own if "origin" in roles[each]}
        self.deposits = {each.laterality for each in single if "spread" in roles[each]}
        self.largest = largest_tumours(single, state)

    def yields(self, side: Mention) -> bool:
        """The request yields to the diagnosis, and "Ovary, left, bilateral oophorectomy" is about the left one."""
        if self.is_diagnosed and side.sentence.section in ("history", "past_history"):
            return side.laterality not in self.concluded
        is_of_no_organ = side.is_procedure or side.kind == "side"
        return is_of_no_organ and side.laterality == "bilateral" and side.sentence in self.one_sided

    def describe(self, side: str | None, organ: str) -> list[str]:
        features = []
        if self.origins and side not in self.origins:
            features.append(f"another side is the origin, bilateral {side == 'bilateral'}")
        if side == "bilateral" and len(self.deposits) == 1:
            features.append("bilateral, though one side holds a metastasis")
        mine, other = self.largest.get(side), self.largest.get(OTHER_SIDE.get(side))
        if mine and other and mine != other:
            size = "larger" if mine > other else "smaller"
            features += (f"the {size} of two tumours", f"the {size} of two tumours of {organ}")
        return features


def largest_tumours(sites: list[Mention], state: DocState) -> dict[str | None, float]:
    """For each side, the largest tumour that a conclusion measures under its heading."""
    known = set(sites)
    largest: dict[str | None, float] = {}
    for size in state.sizes:
        if size.role == "tumour" and size.sentence.role.is_conclusion:
            sides = {site.laterality for site in size.sentence.heading if site in known}
            if len(sides) == 1:
                side = sides.pop()
                largest[side] = max(size.mm, largest.get(side, 0))
    return largest
