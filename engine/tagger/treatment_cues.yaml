# Cues that apply to interventions alone. "Plan surgery for the cancer" leaves the cancer present, so the core
# pipeline must not have them.
cues:
  - id: treatment-not-given
    effect: negated
    why: The core disarms "no" before these words, to keep it from the cancer that follows.
    terms: [(no|without) (further |)(treatment|therapy|surgery|chemotherapy)]
  - id: treatment-refused
    effect: negated
    reach: 8
    terms: [(declined|declines|refused|refuses), (not|never) (had|receive|received|undergo|undergone|underwent),
      (not|never) (been |)treated with, (not|no longer) a candidate for, (not eligible|ineligible|unfit) for]
  - id: treatment-withheld
    effect: negated
    direction: backward
    reach: 6
    terms: [(was|were) (declined|refused|withheld), (was|were) not (given|performed|done|administered|offered)]
  - id: treatment-planned
    effect: hypothetical
    reach: 10
    terms: [(plan|plans|planned|planning|scheduled|candidate) (is |)(for|to), (recommend|consider|considering|advise),
      will (begin|start|receive|undergo|have|need|be given|be treated with|proceed with)]
  - id: treatment-to-come
    effect: hypothetical
    direction: backward
    reach: 6
    terms: [(is|are) (planned|scheduled|recommended|advised), (will|should|may) be (considered|given|started|performed)]
