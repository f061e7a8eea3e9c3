"""`gradient_descent`."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ...core.arguments import Array
from ...core.descent import gradient_descent
from ...core.linear import compute_cost_linear_reg, compute_gradient_linear_reg
from ...core.logistic import compute_cost_logistic_reg, compute_gradient_logistic_reg
from ..task import Case, Function, Mistake, Random, Task, Values
from .inputs import pick, setting
from .sample_inputs import examples, random_labels, small_cases

LINEAR = {"compute_cost": compute_cost_linear_reg, "compute_gradient": compute_gradient_linear_reg}
LOGISTIC = {
    "compute_cost": compute_cost_logistic_reg,
    "compute_gradient": compute_gradient_logistic_reg,
}


def quick_cost(X: Array, y: Array, w: Array, b: float, lambda_: float) -> Any:
    errors = X @ w + b - y
    return (errors @ errors + lambda_ * (w @ w)) / (2 * len(y))


def quick_gradient(X: Array, y: Array, w: Array, b: float, lambda_: float) -> tuple[Any, Array]:
    errors = X @ w + b - y
    return errors.sum() / len(y), (errors @ X + lambda_ * w) / len(y)


# The package's without their safeguards, since a diagnosis may take thousands of steps.
QUICK: dict[Function, Function] = {
    compute_cost_linear_reg: quick_cost,
    compute_gradient_linear_reg: quick_gradient,
}


def descend(
    X: Array,
    y: Array,
    w_in: Array,
    b_in: float,
    compute_cost: Function,
    compute_gradient: Function,
    alpha: float,
    num_iters: int,
    lambda_: float,
    *,
    direction: float = -1,
    w_rate: Function = lambda alpha: alpha,
    b_rate: Function = lambda alpha: alpha,
    b_after_w: bool = False,
    w_decay: float = 0,
    b_decay: float = 0,
    stops: bool = False,
    slope_lambda: Function = lambda lambda_: lambda_,
    slope_at: Function = lambda now, start: now,
    steps: Function = lambda num_iters: num_iters,
    cost_lambda: Function = lambda lambda_: lambda_,
    recorded: slice = slice(-1),
) -> tuple[Array, float, list[float]]:
    compute_cost, compute_gradient = (QUICK.get(f, f) for f in (compute_cost, compute_gradient))
    w, b = w_in, b_in
    visited = [(w, b)]
    for _ in range(steps(num_iters)):
        dj_db, dj_dw = compute_gradient(
            X, y, *slope_at((w, b), (w_in, b_in)), slope_lambda(lambda_)
        )
        if stops and not dj_dw.any():
            break
        w = w + direction * w_rate(alpha) * (dj_dw + w_decay * lambda_ / len(y) * w)
        if b_after_w:
            dj_db, _ = compute_gradient(X, y, w, b, lambda_)
        b = b + direction * b_rate(alpha) * (dj_db + b_decay * lambda_ / len(y) * b)
        visited.append((w, b))
    return w, b, [compute_cost(X, y, *at, cost_lambda(lambda_)) for at in visited[recorded]]


def run(case: Case, model: dict[str, Function], alpha: float, num_iters: int) -> Case:
    start = {"X": case["X"], "y": case["y"], "w_in": case["w"], "b_in": case["b"]}
    return start | model | {"alpha": alpha, "num_iters": num_iters, "lambda_": case["lambda_"]}


def short_runs() -> Iterator[Case]:
    """One step and two, from each small case in which x and w are not 0."""
    for case in small_cases():
        if case["X"].size == 1 and case["X"].all() and case["w"].all() and case["y"].all():
            yield from (run(case, LINEAR, 0.1, steps) for steps in (1, 2))


def random_run(random: Random) -> Case:
    """α is small enough for the cost to fall: the package's descent refuses a run that climbs."""
    case = random_labels(random)
    most_curvature = 1 + (np.sum(case["X"] ** 2) + case["lambda_"]) / len(case["y"])
    alpha = setting(random, (0.01, 0.3, 1.0)) / most_curvature
    return run(case, pick(random, (LINEAR, LOGISTIC)), float(f"{alpha:.6g}"), random.randint(1, 6))


def divides_a_short_run(case: Case, error: BaseException) -> bool:
    return isinstance(error, ZeroDivisionError) and case["num_iters"] < FEWEST_STEPS


def without_history(values: Values) -> Values:
    return values[:2]


def whether_cut_short(values: Values) -> Values:
    return (*values[:2], *(np.array(float(history.size < FEWEST_STEPS)) for history in values[2:]))


def wrong_step(advice: str, **steps: Any) -> Mistake:
    """A mistake that shows in w and b, whenever the cost is recorded."""
    return Mistake(advice, without_history, **steps)


AFTER_EACH_STEP = slice(1, None)
FEWEST_STEPS = 10  # many people print their progress every num_iters // 10 steps
# The gradient here is exactly 0, so descent that stops at a tolerance stops at once.
AT_THE_OPTIMUM = {
    "X": np.array([[1.0], [-1.0]]),
    "y": np.array([3.0, -1.0]),
    "w": np.array([1.0]),
    "b": 1.0,
    "lambda_": 2.0,
}

TASKS = [
    Task(
        reference=gradient_descent,
        returns=("w", "b", "J_history"),
        examples=[
            run(examples(labels=False)[1], LINEAR, 0.1, FEWEST_STEPS),
            run(examples(labels=True)[2], LOGISTIC, 0.3, 13),
            run(AT_THE_OPTIMUM, LINEAR, 0.1, 30),
        ],
        small_cases=short_runs,
        random_case=random_run,
        random_count=16,
        excused=divides_a_short_run,
        stand_in=lambda case: case | {"num_iters": FEWEST_STEPS},
        recipe=descend,
        mistakes=[
            wrong_step(
                "It climbs. The gradient points uphill, so a step must go against it.",
                direction=1,
            ),
            wrong_step(
                "b is never updated. It is not penalized, but it is still learned.",
                b_rate=lambda alpha: 0,
            ),
            wrong_step("w is never updated.", w_rate=lambda alpha: 0),
            wrong_step(
                "b is updated from the new w. Compute the gradient once, at the old w and b, and "
                "move both with it.",
                b_after_w=True,
            ),
            wrong_step(
                "Every step uses the gradient at the starting point. Compute it afresh in each "
                "step, at the current w and b.",
                slope_at=lambda now, start: start,
            ),
            wrong_step(
                "The steps are not scaled by the learning rate alpha.",
                w_rate=lambda alpha: 1,
                b_rate=lambda alpha: 1,
            ),
            wrong_step(
                "b is decayed. The bias is not penalized, so it moves by its slope alone.",
                b_decay=1,
            ),
            wrong_step(
                "The penalty is applied twice. dj_dw already holds its slope, so w needs no decay "
                "of its own.",
                w_decay=1,
            ),
            wrong_step(
                "The gradient is computed with λ = 0. Pass lambda_ on to compute_gradient.",
                slope_lambda=lambda lambda_: 0.0,
            ),
            wrong_step("It takes one step too many.", steps=lambda num_iters: num_iters + 1),
            Mistake(
                "It stops early once the steps are tiny. A tolerance is a fair idea, but this "
                "function promises num_iters steps and a cost for each, so that runs compare.",
                whether_cut_short,
                stops=True,
            ),
            Mistake(
                "J_history has one cost too many. Record one for each step: either the cost at the "
                "start or the cost at the end is left out.",
                recorded=slice(None),
            ),
            Mistake("J_history is empty. Add the cost to it in each step.", recorded=slice(0)),
            wrong_step("It takes one step too few.", steps=lambda num_iters: num_iters - 1),
            wrong_step(
                "It takes only one step. Are the updates left outside the loop, is the return "
                "statement inside it, or does each step start again from w_in?",
                steps=lambda num_iters: 1,
            ),
            *(
                Mistake(
                    "The recorded costs use λ = 1, the default. Pass lambda_ on to compute_cost.",
                    cost_lambda=lambda lambda_: 1.0,
                    recorded=recorded,
                )
                for recorded in (slice(-1), AFTER_EACH_STEP)
            ),
        ],
        habits=[{"recorded": AFTER_EACH_STEP}],
    )
]
