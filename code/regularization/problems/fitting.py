"""Problems that do by hand what the package does: a cost, a step, a fit and a threshold."""

from collections.abc import Iterable
from random import Random

import numpy as np

from ..core.elastic_net import soft_threshold
from .problem import Answer, Numbers, Problem, Slip, numbered


def _sum_of_squares(values: Iterable[float]) -> float:
    return sum(value**2 for value in values)


def _draw_cost(random: Random) -> Numbers:
    # With 0.5, 2, 3 or 6, leaving λ out gives the same as one of the wrong divisors.
    m, lambda_ = 3, random.choice([0.2, 0.8, 4, 7, 8, 10])
    u, v = random.sample(range(4), m), random.sample(range(4), m)
    w = random.sample([-4, -3, -2, -1, 1, 2, 3, 4], 2)
    b = random.choice([-4, -3, -2, 2, 3, 4, 5])
    f = [w[0] * x1 + w[1] * x2 + b for x1, x2 in zip(u, v, strict=True)]
    errors = [random.randint(-4, 4) for _ in range(m)]
    y = [prediction - error for prediction, error in zip(f, errors, strict=True)]
    misses, size = _sum_of_squares(errors), _sum_of_squares(w)
    return numbered(u=u, v=v, y=y, w=w, f=f, e=errors) | {
        "m": m,
        "w": w,
        "b": b,
        "λ": lambda_,
        "errors": errors,
        "misses": misses,
        "size": size,
        "data_over": 2 * m,
        "penalty_over": 2 * m,
        "data": misses / (2 * m),
        "penalty": lambda_ * size / (2 * m),
    }


COST = Problem(
    "cost-by-hand",
    """A linear model has $w_1$ = <<w1>>, $w_2$ = <<w2>> and $b$ = <<b>>. With λ = <<λ>>, what is
its regularized cost $J$ on these three examples?

| $x_1$ | $x_2$ | $y$ |
|--:|--:|--:|
| <<u1>> | <<v1>> | <<y1>> |
| <<u2>> | <<v2>> | <<y2>> |
| <<u3>> | <<v3>> | <<y3>> |""",
    {"J": "J"},
    """The predictions are <<f1>>, <<f2>> and <<f3>>, so the errors are <<e1>>, <<e2>> and <<e3>>.
With three examples, $2m = 6$.

The data term is (<<(e1)>>² + <<(e2)>>² + <<(e3)>>²) / 6 = <<data>>

The penalty leaves $b$ out: <<λ>> × (<<(w1)>>² + <<(w2)>>²) / 6 = <<penalty>>

Their sum is $J$ = **<<J>>**""",
    _draw_cost,
    lambda n: [n["misses"] / n["data_over"] + n["λ"] * n["size"] / n["penalty_over"]],
    [
        Slip(
            "Both terms are divided by m. The cost divides them by 2m.",
            lambda n: {"data_over": n["m"], "penalty_over": n["m"]},
        ),
        Slip(
            "Both terms are only halved. The cost divides them by 2m.",
            lambda n: {"data_over": 2, "penalty_over": 2},
        ),
        Slip(
            "Neither term is divided. The cost divides both by 2m.",
            lambda n: {"data_over": 1, "penalty_over": 1},
        ),
        Slip("The data term is divided by m, not by 2m.", lambda n: {"data_over": n["m"]}),
        Slip("The data term is divided by 2, not by 2m.", lambda n: {"data_over": 2}),
        Slip("The data term is not divided by 2m.", lambda n: {"data_over": 1}),
        Slip("The penalty is divided by m, not by 2m.", lambda n: {"penalty_over": n["m"]}),
        Slip("The penalty is divided by 2, not by 2m.", lambda n: {"penalty_over": 2}),
        Slip("The penalty is not divided by 2m.", lambda n: {"penalty_over": 1}),
        Slip("λ is left out. It multiplies the squared weights.", lambda n: {"λ": 1}),
        Slip(
            "The bias is in the penalty. Only the weights are penalized.",
            lambda n: {"size": n["size"] + n["b"] ** 2},
        ),
        Slip(
            "The penalty is missing. The cost is the data term plus a charge for the size of the "
            "weights.",
            lambda n: {"λ": 0, "size": 0, "penalty_over": 1},
        ),
        Slip(
            "The penalty is subtracted. It is a charge, so add it.",
            lambda n: {"λ": -n["λ"]},
            rare=True,
        ),
        Slip(
            "The weights are added and then squared. Square each one first.",
            lambda n: {"size": sum(n["w"]) ** 2},
            rare=True,
        ),
        Slip(
            "The penalty adds the weights' sizes. It should add their squares.",
            lambda n: {"size": sum(map(abs, n["w"]))},
            rare=True,
        ),
        Slip(
            "The data term adds the errors' sizes. It should add their squares.",
            lambda n: {"misses": sum(map(abs, n["errors"]))},
            rare=True,
        ),
        Slip(
            "The predictions leave out b. It is left out of the penalty only.",
            lambda n: {"misses": _sum_of_squares(error - n["b"] for error in n["errors"])},
            rare=True,
        ),
    ],
    sift=True,
)


def _draw_step(random: Random) -> Numbers:
    m, alpha = random.choice([5, 10]), random.choice([0.1, 0.2])
    lambda_ = m * random.choice([1.5, 2, 3, 4])
    slopes = [-7, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 7]
    return {
        "m": m,
        "α": alpha,
        "λ": lambda_,
        "w": random.choice([-6, -4, -3, -2, 2, 3, 5, 6]),
        "b": random.randint(1, 4),
        "dw": random.choice(slopes),
        "db": random.choice(slopes),
        "factor": 1 - alpha * lambda_ / m,
        "shrinks_bias": False,
        "shrinks_step": False,
    }


def _step(n: Numbers) -> Answer:
    bias_factor = n["factor"] if n["shrinks_bias"] else 1
    step_factor = n["factor"] if n["shrinks_step"] else 1
    return [
        n["factor"] * n["w"] - step_factor * n["α"] * n["dw"],
        bias_factor * n["b"] - n["α"] * n["db"],
    ]


STEP = Problem(
    "one-decayed-step",
    """A model with one weight stands at $w$ = <<w>> and $b$ = <<b>>. There, the data term's slope
is <<dw>> along $w$ and <<db>> along $b$. With α = <<α>>, λ = <<λ>> and $m$ = <<m>>, where does one
step of gradient descent on the regularized cost take it?""",
    {"new_w": "New w", "new_b": "New b"},
    """The shrink factor is 1 − <<α>> × <<λ>> / <<m>> = <<factor>>

Shrink, then step: $w$ = <<factor>> × <<(w)>> − <<α>> × <<(dw)>> = **<<new_w>>**

The bias is not shrunk: $b$ = <<b>> − <<α>> × <<(db)>> = **<<new_b>>**""",
    _draw_step,
    _step,
    [
        Slip(
            "The penalty is missing. The weight's slope gains (λ/m)·w, which pulls it towards 0.",
            lambda n: {"factor": 1},
        ),
        Slip(
            "λ is not divided by m. The shrink factor is 1 − αλ/m.",
            lambda n: {"factor": 1 - n["α"] * n["λ"]},
        ),
        Slip(
            "λ is divided by 2m, as in the cost. In the slope, the 2 from w² cancels that 2.",
            lambda n: {"factor": 1 - n["α"] * n["λ"] / (2 * n["m"])},
        ),
        Slip(
            "α is missing from the shrink factor, which is 1 − αλ/m.",
            lambda n: {"factor": 1 - n["λ"] / n["m"]},
        ),
        Slip(
            "The penalty pushes the weight away from 0. The shrink factor is 1 − αλ/m.",
            lambda n: {"factor": 1 + n["α"] * n["λ"] / n["m"]},
        ),
        Slip(
            "The bias is shrunk too. The penalty does not contain b, so b takes the usual step.",
            lambda n: {"shrinks_bias": True},
        ),
        Slip(
            "The weight steps first, and the result is shrunk. Only the old weight is shrunk.",
            lambda n: {"shrinks_step": True},
        ),
        Slip(
            "The step goes with the data term's slopes, which is uphill. Subtract them.",
            lambda n: {"dw": -n["dw"], "db": -n["db"]},
        ),
        Slip(
            "The weight is only shrunk. It also takes the usual step, against its slope.",
            lambda n: {"dw": 0},
        ),
        Slip("The bias has not moved. It takes the usual step.", lambda n: {"db": 0}),
    ],
)


def _draw_one_weight(random: Random) -> Numbers:
    x, y = ([random.randint(-reach, reach) for _ in range(2)] for reach in (3, 6))
    x, y = [*x, -sum(x)], [*y, -sum(y)]
    return numbered(x=x, y=y) | {
        "m": len(x),
        "λ": random.choice([3, 4, 5, 6, 10, 12]),
        "xy": int(np.dot(x, y)),
        "xx": _sum_of_squares(x),
        "added_after": 0,
    }


ONE_WEIGHT = Problem(
    "one-weight-solution",
    """Three examples have $x$ = <<x1>>, <<x2>>, <<x3>> and $y$ = <<y1>>, <<y2>>, <<y3>>, so both
are centred. Which weight minimizes the regularized cost at λ = <<λ>>?""",
    {"w": "w"},
    r"""$\sum xy$ = <<x1>> × <<(y1)>> + <<(x2)>> × <<(y2)>> + <<(x3)>> × <<(y3)>> = <<xy>>

$\sum x^2$ = <<(x1)>>² + <<(x2)>>² + <<(x3)>>² = <<xx>>

λ joins the denominator: $w$ = <<xy>> / (<<xx>> + <<λ>>) = **<<w>>**""",
    _draw_one_weight,
    lambda n: [n["xy"] / (n["xx"] + n["λ"]) + n["added_after"]],
    [
        Slip("The penalty is missing. Add λ to Σx².", lambda n: {"λ": 0}),
        Slip(
            "λ/m is added to Σx². Both terms of the gradient carry 1/m, so it cancels.",
            lambda n: {"λ": n["λ"] / n["m"]},
        ),
        Slip(
            "λ/2m is added to Σx². Both terms of the cost carry 1/2m, so it cancels.",
            lambda n: {"λ": n["λ"] / (2 * n["m"])},
        ),
        Slip(
            "mλ is added to Σx², as if the sums were means. With sums, add λ itself.",
            lambda n: {"λ": n["λ"] * n["m"]},
        ),
        Slip(
            "λ is subtracted from Σx². The penalty makes the denominator larger.",
            lambda n: {"λ": -n["λ"]},
        ),
        Slip(
            "λ is added after dividing. It belongs in the denominator, with Σx².",
            lambda n: {"λ": 0, "added_after": n["λ"]},
        ),
        Slip("The sign of Σxy is reversed.", lambda n: {"xy": -n["xy"]}),
    ],
)


def _draw_threshold(random: Random) -> Numbers:
    m, threshold = random.choice([10, 20, 40, 50]), random.choice([0.5, 1.5, 2, 2.5, 3])
    small = random.choice([-1, 1]) * (threshold - random.choice([0.1, 0.2]))
    large = [sign * (threshold + random.randint(1, 8) / 2) for sign in (1, -1)]
    u = random.sample([small, *large], 3)
    return numbered(u=u) | {
        "u": np.array(u),
        "m": m,
        "λ": threshold * m,
        "threshold": threshold,
        "shrink": soft_threshold,
    }


THRESHOLD = Problem(
    "soft-threshold",
    """Three standardized features are uncorrelated, so each weight can be found alone. With no
penalty the weights are <<u1>>, <<u2>> and <<u3>>. What does the lasso make them, with λ = <<λ>> and
$m$ = <<m>>?""",
    {"w1": "w₁", "w2": "w₂", "w3": "w₃"},
    """The threshold is <<λ>> / <<m>> = <<threshold>>. Each weight moves that far towards zero, and
stops if it gets there: **<<w1>>**, **<<w2>>** and **<<w3>>**.""",
    _draw_threshold,
    lambda n: n["shrink"](n["u"], n["threshold"]),
    [
        Slip("λ is not divided by m. The threshold is λ/m.", lambda n: {"threshold": n["λ"]}),
        Slip(
            "λ is divided by 2m. The lasso's penalty has no 2 in it, so the threshold is λ/m.",
            lambda n: {"threshold": n["threshold"] / 2},
        ),
        Slip(
            "The weights are scaled, as ridge would do. The lasso subtracts from their size.",
            lambda n: {"shrink": lambda u, t: u / (1 + t)},
        ),
        Slip(
            "A weight passes through zero. It should stop there.",
            lambda n: {"shrink": lambda u, t: u - np.sign(u) * t},
        ),
        Slip(
            "The threshold is subtracted from every weight. A negative one moves up, towards zero.",
            lambda n: {"shrink": lambda u, t: u - t},
        ),
        Slip(
            "The large weights are left as they were. They move towards zero too.",
            lambda n: {"shrink": lambda u, t: u * (abs(u) > t)},
            rare=True,
        ),
        Slip(
            "A weight has lost its minus sign. Only its size shrinks.",
            lambda n: {"u": abs(n["u"])},
            rare=True,
        ),
        Slip(
            "Every negative weight is set to zero. A large one only moves towards zero.",
            lambda n: {"u": np.maximum(n["u"], 0)},
            rare=True,
        ),
    ],
)

PROBLEMS = [COST, STEP, ONE_WEIGHT, THRESHOLD]
