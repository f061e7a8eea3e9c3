"""The figures of the lesson "Choosing λ"."""

import numpy as np
from matplotlib.axes import Axes

from ...core.arguments import Array
from ...figures.palette import FIT, GREEN, INK, MUTED, PENALTY, PURPLE
from ...figures.style import log_ticks, panels, weight_name
from . import experiment as lesson
from . import real
from .experiment import GRID, place_of, study


def predictions() -> list[Axes]:
    axes, houses = panels(3, height=2.9), study()
    for ax, lambda_ in zip(axes, lesson.PANEL_LAMBDAS, strict=True):
        (X, y), (X_new, y_new) = houses.training, houses.validation
        error = houses.validation_error[place_of(lambda_)]
        ax.axline((400, 400), slope=1, color=MUTED, lw=0.8)
        ax.plot(y, houses.split_prediction(X, lambda_), ".", color=FIT, ms=4, mew=0, alpha=0.7)
        ax.plot(y_new, houses.split_prediction(X_new, lambda_), "x", color=PENALTY, ms=6, mew=1.6)
        ax.set(xlim=(240, 560), ylim=(240, 560), xticks=[300, 400, 500], yticks=[300, 400, 500])
        ax.set(xlabel="Price ($1000)", ylabel="Prediction ($1000)")
        ax.set(title=f"λ = {lambda_:,g}\nheld-out error {error:,.0f}")
    axes[0].text(248, 535, "× held out", color=PENALTY, weight="bold")
    axes[0].text(248, 505, "• training", color=FIT, weight="bold")
    return axes


def validation_curve() -> list[Axes]:
    ax, houses = _error_axes(), study()
    ax.plot(GRID, houses.training_error, "--", color=FIT)
    ax.plot(GRID, houses.validation_error, color=PENALTY)
    _mark_lowest(ax, houses.validation_error, "lowest", PENALTY, above=True)
    ax.text(0.012, 2450, "validation error", color=PENALTY, weight="bold")
    ax.text(0.012, 480, "training error", color=FIT, weight="bold")
    ax.text(0.012, 3300, "← overfits", color=MUTED)
    ax.text(9000, 3300, "underfits →", color=MUTED, ha="right")
    return [ax]


def patients() -> list[Axes]:
    (ax,), (choice, unseen) = panels(1, height=3.1), real.patients()
    ax.plot(real.GRID, choice.validation_error, color=PENALTY)
    ax.plot(real.GRID, unseen, "--", color=FIT)
    ax.axvline(choice.lambda_, ymax=0.75, color=GREEN, lw=1.2, ls=":")
    ax.text(choice.lambda_, 7000, "chosen λ", color=GREEN, weight="bold", ha="center")
    ax.text(0.016, 8000, "cross-validation", color=PENALTY, weight="bold")
    ax.text(0.0013, 2300, "the other patients", color=FIT, weight="bold")
    ax.set(xscale="log", xlim=real.GRID[[0, -1]], ylim=(0, 9000))
    ax.set(xlabel="λ (log scale)", ylabel="Mean squared error")
    log_ticks(ax.xaxis)
    return [ax]


def penalized_score() -> list[Axes]:
    ax, houses = _error_axes(top=5000), study()
    score = houses.penalized_score()
    ax.plot(GRID, houses.validation_error, color=PENALTY)
    ax.plot(GRID, score, ":", color=PURPLE)
    _mark_lowest(ax, houses.validation_error, "lowest", PENALTY)
    _mark_lowest(ax, score, "lowest", PURPLE, above=True)
    ax.text(150, 1500, "validation error", color=PENALTY, weight="bold")
    ax.text(
        200, score.max() + 200, "with the penalty added", color=PURPLE, weight="bold", ha="center"
    )
    return [ax]


def folds() -> list[Axes]:
    (plan, ax), choice = panels(2), study().choice
    rounds = np.arange(lesson.FOLDS)
    for k in range(lesson.FOLDS):
        plan.barh(k, 0.94, 0.74, np.delete(rounds, k) - 0.47, color=FIT, alpha=0.16)
        plan.barh(k, 0.94, 0.74, k - 0.47, fill=False, edgecolor=PENALTY, lw=1.8)
        for fold in range(lesson.FOLDS):
            word, colour = ("score", PENALTY) if fold == k else ("fit", INK)
            plan.text(fold, k, word, color=colour, ha="center", va="center", size=9.5)
    plan.set(ylim=(lesson.FOLDS - 0.5, -0.5), title="Each fold is held out once")
    plan.set(xlabel="Fold", ylabel="Round", frame_on=False)
    plan.set_xticks(rounds, rounds + 1)
    plan.set_yticks(rounds, rounds + 1)
    plan.tick_params(length=0)

    ax.plot(GRID, choice.fold_errors.T, color=MUTED, lw=0.8)
    ax.plot(GRID, choice.validation_error, color=PENALTY, lw=2.6)
    for errors in choice.fold_errors:
        ax.plot(lesson.best_of(errors), errors.min(), "o", color=MUTED, mfc="none", ms=5)
    ax.plot(choice.lambda_, choice.validation_error.min(), "o", color=PENALTY, ms=7)
    ax.text(0.012, 500, "thin: one round", color=MUTED)
    ax.text(9000, 500, "thick: mean", color=PENALTY, weight="bold", ha="right")
    _lambda_axis(ax, most=4)
    ax.set(ylim=(0, None), ylabel="Validation error", title="Average the five curves")
    return [plan, ax]


def reshuffles() -> list[Axes]:
    axes = panels(2, height=2.1)
    titles = ("One split", "Five folds")
    for ax, chosen, title in zip(axes, lesson.reshuffled_choices(), titles, strict=True):
        lambdas, counts = np.unique(chosen, return_counts=True)
        ax.vlines(lambdas, 0, counts, color=PENALTY, lw=7)
        _lambda_axis(ax, most=4)
        ax.set(ylim=(0, lesson.SHUFFLES), xlabel="Chosen λ (log scale)", ylabel="Shuffles")
        ax.set(title=title)
    return axes


def leaks() -> list[Axes]:
    (ax,) = panels(1, height=3.0)
    names = ("Scaling", "Scaling, with one wild value", "Picking features")
    ax.axvline(0, color=MUTED, lw=0.8)
    for row, (name, effects) in enumerate(zip(names, lesson.leak_effects(), strict=True)):
        ax.plot(effects, row + np.linspace(-0.12, 0.12, len(effects)), "o", color=PURPLE, ms=4)
        ax.text(-2, row - 0.24, name, weight="bold", ha="right")
    ax.set(xlim=(-80, 8), ylim=(2.4, -0.6), yticks=[])
    ax.set(xlabel="Change in validation error from leaking (%)")
    ax.spines.left.set_visible(False)
    return [ax]


def weight_path() -> list[Axes]:
    (ax,), choice = panels(1, height=3.1), study().choice
    weights = choice.refit.path.weights
    grower = int((np.abs(choice.scaled_weights) - np.abs(weights[0])).argmax())
    ax.plot(GRID, weights, color=FIT, lw=0.7, alpha=0.45)
    ax.plot(GRID, weights[:, grower], color=INK)
    ax.axvline(choice.lambda_, color=GREEN, lw=1.2, ls="--")
    ax.text(choice.lambda_ * 1.3, 19, "chosen λ", color=GREEN, weight="bold")
    ax.annotate(
        f"{weight_name(grower + 1)} grows first",
        (choice.lambda_ * 10**0.25, weights[choice.best + 1, grower]),
        (150, -12),
        arrowprops={"arrowstyle": "-", "color": INK, "lw": 0.8},
    )
    _lambda_axis(ax)
    ax.set(ylabel="Weight ($1000 per deviation)")
    return [ax]


def one_standard_error() -> list[Axes]:
    ax, choice = _error_axes(), study().choice
    mean, error = choice.validation_error, choice.standard_error
    limit, simplest = (mean + error)[choice.best], place_of(choice.lambda_one_se)
    ax.fill_between(GRID, mean - error, mean + error, color=PENALTY, alpha=0.15, lw=0)
    ax.plot(GRID, mean, color=PENALTY)
    ax.axhline(limit, color=MUTED, lw=1, ls="--")
    ax.text(0.012, limit - 60, "lowest + one\nstandard error", color=MUTED, va="top", size=9.5)
    ax.plot(choice.lambda_, mean.min(), "o", color=PENALTY, ms=7)
    ax.text(choice.lambda_, 1270, "lowest", color=PENALTY, weight="bold", ha="center")
    ax.plot(GRID[simplest], mean[simplest], "s", color=GREEN, ms=7)
    ax.text(
        GRID[simplest] * 2.2, limit - 60, "the rule’s\nchoice", color=GREEN, weight="bold", va="top"
    )
    ax.set(ylim=(1000, 3600), ylabel="Validation error")
    return [ax]


def best_against_size() -> list[Axes]:
    axes, sizes = panels(2), np.array(lesson.SIZES)
    cases = [("The houses", lesson.houses_error), ("A polynomial on a wave", lesson.curve_error)]
    for ax, (title, error) in zip(axes, cases, strict=True):
        best = lesson.best_by_size(error)
        growth = best / best[0]
        ax.plot(sizes, growth, "o-", color=GREEN, ms=4)
        ax.plot(sizes, growth * sizes[0] / sizes, "s:", color=MUTED, ms=4)
        ax.text(sizes[-1], growth[-1] * 1.4, "best λ", color=GREEN, weight="bold", ha="right")
        ax.text(sizes[0], 0.06, "best λ/m", color=MUTED, weight="bold")
        ax.set(xscale="log", yscale="log", ylim=(0.01, 10), title=title)
        ax.set(xlabel="Training examples m", ylabel=f"Relative to m = {sizes[0]}")
        log_ticks(ax.yaxis)
        ax.set_xticks(sizes[::2], [f"{m:,}" for m in sizes[::2]])
        ax.minorticks_off()
    return axes


def _lambda_axis(ax: Axes, most: int = 8) -> None:
    ax.set(xscale="log", xlim=(GRID[0], GRID[-1]), xlabel="λ (log scale)")
    log_ticks(ax.xaxis, most)


def _error_axes(top: float = 3600) -> Axes:
    (ax,) = panels(1)
    _lambda_axis(ax)
    ax.set(ylim=(0, top), ylabel="Mean squared error")
    return ax


def _mark_lowest(ax: Axes, errors: Array, label: str, colour: str, above: bool = False) -> None:
    point = (lesson.best_of(errors), errors.min())
    ax.plot(*point, "o", color=colour, ms=7)
    offset = (0, 10 if above else -16)
    ax.annotate(label, point, offset, textcoords="offset points", color=colour, ha="center")
