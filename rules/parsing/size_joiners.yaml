# The words that can stand between a size and the noun that it measures.
words:
- id: joiner-articles
  use: size_joiner
  means: article
  terms: [a, an, the, another, his, her, two, three, multiple, several]
- id: joiner-pronouns
  use: size_joiner
  means: pronoun
  terms: [it, they, this, these, those, largest, larger, biggest, the (dominant|biggest|bigger|) (one|ones),
    the (largest|larger|smaller|smallest|other|first|second|latter)]
- id: joiner-of
  use: size_joiner
  means: of
  terms: [of]
- id: joiner-places
  use: size_joiner
  means: place
  why: The noun after one of these says where something is, and is not itself what is measured.
  terms: [in, on, at, within, from, to, into, onto, near, along, by, through, throughout, between, around, beneath,
    under, over, above, below, behind, against, towards, toward, across, beyond, without, no, for, than, like,
    mimicking, involving, involves, invading, invades, abutting, abuts, occupying, occupies, replacing, replaces,
    replace, filling, fills, surrounding, surrounds, encircling, encircles, obstructing, obstructs, encasing, encases,
    infiltrates, compressing, compresses, displacing, displaces, expanding, expands, distorting, penetrating,
    penetrates, approaches, overlying, underlying, covering, affecting, affects, effacing, spares, reaches, causing,
    beside, alongside, inside, outside, underneath, location, localization, arising, arises, originating]
- id: joiner-labels
  use: size_joiner
  means: label
  why: What a container is labelled is not what was measured.
  terms: [(labeled|labelled|designated|marked) (as|with|)]
- id: joiner-size-of
  use: size_joiner
  means: size_of
  terms: [(size|sizes|dimension|dimensions|diameter|measurement|measurements) of]
- id: joiner-with
  use: size_joiner
  means: with
  terms: [with, including, bearing]
- id: joiner-shows
  use: size_joiner
  means: shows
  why: The noun after one of these is the next thing spoken of.
  terms: [(consists|consisting|consist|composed|comprised|presence|evidence|existence|finding|diagnosis) of,
    (replaced|distended|occupied|involved|effaced|filled|expanded|obstructed|studded|infiltrated) (by|with),
    (resection|excision|removal|one|each) of, the (largest|larger|biggest) of,
    (remarkable|significant|notable|positive) for, (consistent|compatible|presented|presenting|diagnosed) with,
    (to|) (show|reveal), shows, showed, showing, reveals, revealed, revealing, demonstrates, demonstrated,
    demonstrating, contains, containing, contained, forming, forms, comprises, comprising, there (is|are|was|were),
    has, had, have, confirmed, detected, disclosed, displays, exhibits, includes]
- id: joiner-verbs
  use: size_joiner
  means: verb
  terms: [measures, measure, measured, is, are, was, were, spans, spanned,
    (spans|spanned) a (gross|microscopic|maximum|total|) (distance|length) of,
    extends (for|over), (measures|measured|is) up to]
- id: joiner-measuring
  use: size_joiner
  means: measuring
  terms: [measuring, sized, spanning, ranging, measuring (up to|a good|a maximum of|a total of), up to,
    (ranging|varying) (in size|) from, (which|that) (spans|measures|measure|measured|is|are|was|were),
    (over|for|at) a length of, spanning a (gross|microscopic|maximum|total|) (distance|length) of]
- id: joiner-dimensions-of-the-topic
  use: size_joiner
  means: dimension
  why: In "The length is 5 cm" no new thing is named.
  terms: [(length|width|extent) (is|was|measures)]
- id: joiner-dimensions
  use: size_joiner
  means: dimension
  terms: [size, diameter, dimension, dimensions, lbd, (horizontal|lateral|longitudinal) (extent|spread)]
- id: joiner-fillers
  use: size_joiner
  means: filler
  why: These may stand between a size and its noun, though they hold a word that could not.
  terms: [in (greatest|maximum|maximal|largest|overall|) (dimension|dimensions|diameter|length|width|size|extent),
    in (greatest|maximum|maximal|) (thickness|depth|circumference), (full|whole|entire) thickness,
    (tan|white|gray|grey|pink|yellow|red|brown|purple|black|pale) to,
    (soft|firm|rubbery|friable|solid|round|ovoid|irregular|nodular|moderately|well) to,
    (rim|wall|capsule) (enhancing|enhanced|calcified), wedge shaped,
    (with|containing) (a|an) (embedded|) (biopsy|coil|metal|metallic|marker|ribbon|) clip,
    (fat|fluid|cyst) (containing|filled|density|attenuation|like), segment (1|2|3|4|5|6|7|8|ii|iii|iv|v|vi|vii|viii)]
- id: joiner-and
  use: size_joiner
  means: and
  terms: [and, "&", or]
