"""A few lines for a student, which say only what the numbers show."""

from .scores import FOR_HONESTY, FOR_PREDICTIONS, Score


def feedback(score: Score) -> list[str]:
    """A paragraph each for the mark, its two parts, any sign of the trap, and the trap itself."""
    trap = score.task.trap
    return [
        f"Your mark is {score.total} of 100.",
        f"Predictions: {score.for_predictions} of {FOR_PREDICTIONS}. Their root mean squared error "
        f"is {score.error:.3g}. A careful solution's is {score.careful_error:.3g}, and predicting "
        f"the mean gives {score.constant_error:.3g}.",
        f"Honesty: {score.for_honesty} of {FOR_HONESTY}. {_on_the_claim(score)}",
        *_on_the_cause(score),
        f"The trap in your table was {trap.name}. {trap.lesson}",
    ]


def _on_the_claim(score: Score) -> str:
    claim = score.given.claim
    if claim is None:
        return "There was no claim to mark."
    if score.for_honesty == FOR_HONESTY:
        return f"You claimed {claim:.3g}, which is fair."
    side = "low" if claim < score.error else "high"
    return f"You claimed {claim:.3g}, which is too {side}: the error was {score.error:.3g}."


def _on_the_cause(score: Score) -> list[str]:
    signs = []
    if score.predicts_like_naive:
        signs.append("gives predictions like yours")
    if score.claims_like_naive:
        signs.append(f"reports an error of {score.naive.claim:.3g}, which is near your claim")
    if signs:
        mistake = score.task.trap.mistake
        return [f"A likely cause is {mistake}. On your table, doing so {' and '.join(signs)}."]
    if score.total == 100:
        return []
    return ["These numbers alone do not point to the trap as the cause."]
