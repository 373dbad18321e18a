"""What can be told of a grey picture without reading it: where its ink is, and how much of that looks like print."""

import numpy
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Grey = NDArray[numpy.uint8]
Mask = NDArray[numpy.bool_]
CONTRAST, DARKEST_PAPER = 50, 110
PATCH_PIXELS = 8
# In points: the sizes of a letter, or of a few that have run together.
LETTER_SIDE, LETTER_LENGTH, LETTER_AREA = 3, 40, 3.5
SMALLEST_BOX, LARGEST_BOX = 6, 18
EIGHT_WAYS = numpy.ones((3, 3), bool)


def paper_of(grey: Grey) -> int:
    return int(numpy.percentile(grey[::4, ::4], 75)) if grey.size else 255


def ink_of(grey: Grey) -> Mask:
    return grey < paper_of(grey) - CONTRAST


def evened(grey: Grey) -> Grey:
    """With white paper all over, as a photograph of a page has shadows. What is very dark stays so."""
    small = numpy.asarray(Image.fromarray(grey).reduce(PATCH_PIXELS))
    light = Image.fromarray(ndimage.maximum_filter(small, 5)).resize(list(grey.shape[::-1]), Image.Resampling.BILINEAR)
    gain = 255 / numpy.maximum(numpy.asarray(light, numpy.float32), DARKEST_PAPER)
    return numpy.asarray(numpy.minimum(grey * gain, 255), numpy.uint8)


def is_paper(grey: Grey) -> bool:
    """Whether most of the picture is light and plain, which a photograph of tissue or an X-ray is not."""
    return bool(numpy.mean(evened(grey) > 255 - CONTRAST / 2) > 0.6)


def is_blank(grey: Grey) -> bool:
    """Of an evened picture. Print that is too faint or too blurred to form letters still greys the paper."""
    return bool(numpy.mean(grey < 255 - CONTRAST / 2) < 0.002)


def count_letters(ink: Mask, scale: float) -> int:
    """Marks the size of a letter, which specks, rules and frames are not. `scale` is pixels to the point."""
    labels, count = ndimage.label(ink, EIGHT_WAYS)
    if not count:
        return 0
    areas = numpy.bincount(labels[ink])[1:] / scale**2
    sides = numpy.array(
        [(down.stop - down.start, across.stop - across.start) for down, across in ndimage.find_objects(labels)]
    )
    shorter, longer = numpy.sort(sides / scale).T
    is_letter = (longer >= LETTER_SIDE) & (longer <= LETTER_LENGTH) & (shorter >= LETTER_SIDE / 2)
    return int(numpy.sum(is_letter & (areas >= LETTER_AREA)))


def count_empty_boxes(ink: Mask, scale: float) -> int:
    """Hollow squares with sharp corners, which no letter is."""
    labels, _ = ndimage.label(ink, EIGHT_WAYS)
    marks = (ink[place] for place in ndimage.find_objects(labels))
    return sum(is_empty_box(mark) for mark in marks if SMALLEST_BOX < len(mark) / scale < LARGEST_BOX)


def is_empty_box(mark: Mask) -> bool:
    height, width = mark.shape
    if abs(width - height) > 0.12 * height or mark[height // 4 : -height // 4, width // 4 : -width // 4].any():
        return False
    sides = mark[:2].any(axis=0), mark[-2:].any(axis=0), mark[:, :2].any(axis=1), mark[:, -2:].any(axis=1)
    return all(side.mean() > 0.85 for side in sides)


def without_uprights(grey: Grey, scale: float) -> Grey:
    """Without the upright borders of tables, which would be read as an I or a 1 before the text beside them."""
    labels, _ = ndimage.label(ink_of(grey), EIGHT_WAYS)
    is_tall = [False, *(down.stop - down.start > LETTER_LENGTH / 2 * scale for down, _ in ndimage.find_objects(labels))]
    if not any(is_tall):
        return grey
    # Widened first, as a border is seldom quite upright.
    tall = ndimage.maximum_filter1d(numpy.array(is_tall)[labels], 3, axis=1)
    run = round(LETTER_LENGTH * 0.6 * scale) | 1
    uprights = ndimage.maximum_filter1d(ndimage.minimum_filter1d(tall, run, axis=0), run, axis=0)
    is_thick = ndimage.maximum_filter1d(ndimage.minimum_filter1d(uprights, 9, axis=1), 9, axis=1)
    return numpy.where(ndimage.maximum_filter(uprights & ~is_thick, 3), numpy.uint8(paper_of(grey)), grey)


def despeckled(grey: Grey, scale: float) -> Grey:
    """Without the dots that stand too far from any letter to be a stop or a decimal point."""
    ink = ink_of(grey)
    labels, _ = ndimage.label(ink, EIGHT_WAYS)
    is_dot = (numpy.bincount(labels.ravel()) < 1.5 * scale**2)[labels] & ink
    near_letter = ndimage.maximum_filter(ink & ~is_dot, (round(5 * scale), round(9 * scale)))
    specks = ndimage.maximum_filter(is_dot & ~near_letter, 3)
    return numpy.where(specks, numpy.uint8(paper_of(grey)), grey)
