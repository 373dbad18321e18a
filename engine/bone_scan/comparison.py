"""What training found, as a table, as JSON and as plots."""

from pathlib import Path

from sklearn.tree import plot_tree

from engine.batch.files import check_model_output, check_output
from engine.bone_scan.classifier import KIND
from engine.bone_scan.training import FOLDS, Training
from engine.errors import require
from engine.learning.plots import plot
from engine.storage import save_model

PLOTS = ("out_of_bag.png", "tree.png")
LEVELS_DRAWN = 3


def check_folder(folder: Path, overwrite: bool) -> None:
    check_model_output(folder, KIND, overwrite)
    for name in ("comparison.json", *PLOTS):
        check_output(folder / name, overwrite)


def save_training(training: Training, folder: str | Path, overwrite: bool = False) -> None:
    """Write the model and comparison.json. Plots of an earlier model are removed."""
    folder = Path(folder)
    check_folder(folder, overwrite)
    training.classifier.save(folder)
    figures = {
        "lesions": training.counts,
        "left_out": training.left_out,
        "settings": {"trees": len(training.forest), "depth": training.forest.max_depth, "penalty": training.svm.C},
        "out_of_bag": [point._asdict() for point in training.out_of_bag],
        "scores": {name: score._asdict() for name, score in training.scores.items()},
    }
    save_model(folder, "comparison", figures)
    for name in PLOTS:
        (folder / name).unlink(missing_ok=True)


def draw_plots(training: Training, folder: str | Path) -> None:
    """The out-of-bag error, and the top of a tree. It needs the `plots` extra."""
    curve, tree = (Path(folder) / name for name in PLOTS)
    with plot(curve, "Out-of-bag error of the forest", "Trees", "Error") as axes:
        for depth in training.depths:
            points = [(point.trees, point.error) for point in training.out_of_bag if point.depth == depth]
            axes.plot(*zip(*points, strict=True), marker="o", label=f"depth {depth}")
        axes.legend()
    with plot(tree, "", "", "") as axes:
        # plot_tree measures its text, which needs a canvas that can draw.
        require("matplotlib.backends.backend_agg", "plots").FigureCanvasAgg(axes.figure)
        axes.figure.set_size_inches(18, 8)
        drawn = plot_tree(
            training.typical_tree,
            max_depth=LEVELS_DRAWN,
            feature_names=training.classifier.features,
            class_names=training.classifier.classes,
            filled=True,
            impurity=False,
            proportion=True,
            precision=2,
            fontsize=8,
            ax=axes,
        )
        # Each feature is 0 or 1, so "<= 0.5" asks whether a lesion lacks it.
        for box in drawn:
            text = box.get_text()
            box.set_text({"True": "no", "False": "yes"}.get(text.strip(), text.replace(" <= 0.5", "?")))
        axes.set_title("The forest's most typical tree. No goes left, and yes goes right.")


def summary(training: Training) -> str:
    classifier, scores = training.classifier, training.scores
    counts = ", ".join(f"{name} {count:,}" for name, count in training.counts.items())
    lines = [f"Trained on {sum(training.counts.values()):,} lesions: {counts}."]
    lines += [f"Left out, {reason}: {count:,}." for reason, count in training.left_out.items()]
    lines += ["", "Out-of-bag error", "trees " + "".join(f"{f'depth {depth}':>10}" for depth in training.depths)]
    for trees in sorted({point.trees for point in training.out_of_bag}):
        errors = (f"{point.error:10.3f}" for point in training.out_of_bag if point.trees == trees)
        lines.append(f"{trees:5} {''.join(errors)}")
    lines += ["", f"{FOLDS}-fold cross-validation by report; F1 for each class"]
    lines.append(" " * 10 + "".join(f"{name:>14}" for name in ("accuracy", "macro F1", *classifier.classes)))
    for name, score in scores.items():
        figures = (score.accuracy, score.macro_f1, *score.f1.values())
        lines.append(f"{name:10}" + "".join(f"{figure:14.3f}" for figure in figures))
    forest = f"{len(training.forest)} trees of depth {training.forest.max_depth}"
    lines += [
        "",
        f"The forest has {forest}, and the SVM has C = {training.svm.C:g}. The default is: {classifier.best}.",
    ]
    if scores[classifier.best].accuracy <= scores["commonest"].accuracy:
        lines.append("It is no more accurate than always giving the commonest class. Check the labels, or add more.")
    return "\n".join(lines)
