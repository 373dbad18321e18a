import re


def site_keys(rule):
    """The keys whose value is the id of one site."""
    if rule.key == "words" and rule.use in ("bone_scan_site", "bone_scan_adjective"):
        return ("means",)
    return {"bone_scans": ("vertebra", "spine"), "numbered_bones": ("site",)}.get(rule.key, ())


def with_every_id_renamed(rulebook):
    names = {(rule.key, rule.id): f"r{number}" for number, rule in enumerate(rulebook.rules)}
    effects = {cue.effect for cue in rulebook.cues}

    def renamed(rule):
        changes = {"id": names[rule.key, rule.id]}
        if rule.key == "cues":
            changes["stops"] = tuple(name if name in effects else names["cues", name] for name in rule.stops)
        elif rule.key == "extents":
            for key in ("regional", "same_side", "unknown", "distant"):
                changes[key] = tuple(names.get(("sites", name), name) for name in getattr(rule, key))
        elif rule.key == "patterns":
            changes["regex"] = re.sub(r"(?<={{)[^{}]+(?=}})", lambda m: names.get(("patterns", m[0]), m[0]), rule.regex)
        for key in site_keys(rule):
            changes[key] = names.get(("sites", getattr(rule, key)))
        return rule.model_copy(update=changes)

    return rulebook.revised(renamed)
