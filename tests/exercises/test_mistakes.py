"""Each mistake is made as a learner would make it: as a slip in the lab's own loops."""

import itertools

import numpy as np
import pytest

from regularization.exercises import check
from regularization.exercises.catalogue import TASKS
from regularization.exercises.comparison import Comparison
from regularization.exercises.matching import find_mistakes, singly
from regularization.exercises.task import Mistake

LINEAR, LOGISTIC = "compute_cost_linear_reg", "compute_cost_logistic_reg"
GRADIENTS = ("compute_gradient_linear_reg", "compute_gradient_logistic_reg")
RATE, SQUARE, TOTAL = "lambda_ / (2 * m)", "w[j] ** 2", "return data_term + penalty"
SCALE, PULL = "penalty *= ", "lambda_ / m * w[j]"
MISS, LOG_1, LOG_0 = (
    "(f_wb - y[i]) ** 2",
    "-y[i] * np.log(f_wb)",
    " - (1 - y[i]) * np.log(1 - f_wb)",
)
STEP_W, STEP_B = "w = w - alpha * dj_dw", "b = b - alpha * dj_db"
SLOPES = "compute_gradient(X, y, w, b, lambda_)"
PROBABILITY = "sigmoid(np.dot(X[i], w) + b)"
HELD_SCALED, FOLD_ERROR = "(X_held - mean) / deviation", "np.mean((X_held @ w + b - y[held]) ** 2)"
SIZE = "np.maximum(np.abs(z) - threshold, 0)"

# What the verdict must say, then each old text and the new one.
PENALTY = [
    ("penalty is missing", TOTAL, "return data_term"),
    ("bias is in the penalty", "penalty = 0.0", "penalty = b**2"),
    ("leaves out w[0]", "range(n)", "range(1, n)"),
    ("leaves out the last weight", "range(n)", "range(n - 1)"),
    ("penalty is subtracted", TOTAL, "return data_term - penalty"),
    ("as if λ were 1", RATE, "1 / (2 * m)"),
    ("(lambda_ / 2) * m", RATE, "lambda_ / 2 * m"),
    ("constant were λ/m", RATE, "lambda_ / m"),
    ("λ/2, with the m missing, or it is added inside the loop", RATE, "lambda_ / 2"),
    ("not divided by anything", RATE, "lambda_"),
    ("divided by n", RATE, "lambda_ / (2 * n)"),
    ("again by 2m", TOTAL, "return data_term + penalty / (2 * m)"),
    ("again by m", TOTAL, "return data_term + penalty / m"),
    ("squares the sum", SQUARE, "w[j]", SCALE, "penalty = penalty**2 * "),
    ("norm of w", SCALE, "penalty = np.linalg.norm(w) * "),
    ("absolute values", SQUARE, "abs(w[j])"),
    ("penalty are not squared", SQUARE, "w[j]"),
    ("mean of the squared weights", SCALE, "penalty = np.mean(w**2) * "),
    ("Either w * 2 stands for w ** 2, or", SQUARE, "w[j] * 2"),
    ("Only the last weight", "penalty +=", "penalty ="),
]
EITHER_DATA_TERM = [
    ("bias is missing", "w) + b", "w)"),
    ("Only the last example", "data_term +=", "data_term ="),
    ("Only the first example", "range(m)", "range(1)"),
]
BROADCAST = "data_term = np.{}((X @ w.reshape(-1, 1) + b - y) ** 2) / {}"
LINEAR_DATA_TERM = [
    ("data term is twice too large", "/= 2 * m", "/= m"),
    ("not divided by m", "/= 2 * m", "/= 2"),
    ("not divided by m", "/= 2 * m", "/= 1"),
    ("data term is multiplied by m", "/= 2 * m", "*= 1 / 2 * m"),
    ("errors are not squared", MISS, "f_wb - y[i]"),
    ("errors are not squared", MISS, "abs(f_wb - y[i])"),
    ("added up and then squared", MISS, "f_wb - y[i]", "/= 2 * m", "*= data_term / (2 * m)"),
    ("broadcasts to m×m", "data_term /= 2 * m", BROADCAST.format("sum", "(2 * m)")),
    ("broadcasts to m×m", "data_term /= 2 * m", BROADCAST.format("mean", "2")),
    ("divided by m twice", "/= 2 * m", "/= 2 * m * m"),
    ("once for every feature", "np.dot(X[i], w) + b", "np.sum(X[i] * w + b)"),
]
LOGISTIC_DATA_TERM = [
    ("sigmoid is missing", "sigmoid(", "("),
    ("data term has the wrong sign", "data_term +=", "data_term -="),
    ("y = 0 cost nothing", LOG_0, ""),
    ("y = 1 cost nothing", LOG_1, ""),
    ("y = 0 has the wrong sign", " - (1 - y[i])", " + (1 - y[i])"),
    ("y = 1 has the wrong sign", "-y[i] *", "y[i] *"),
    ("divided by 2m. The 2", "/= m", "/= 2 * m"),
    ("not divided by m", "/= m", "/= 1"),
    ("base 10", "np.log(", "np.log10("),
    ("base 2", "np.log(", "np.log2("),
    ("1 − log(f) in place of log(1 − f)", "np.log(1 - f_wb)", "(1 - np.log(f_wb))"),
    ("log terms are swapped", "f_wb = ", "f_wb = 1 - "),
    ("broadcasts to m×m", "y[i]", "y", "data_term /= m", "data_term = data_term.sum() / m"),
    ("broadcasts to m×m", "y[i]", "y", "data_term /= m", "data_term = data_term.mean() / m"),
    ("divided by m twice", "/= m", "/= m * m"),
    ("uses squared errors", LOG_1 + LOG_0, MISS),
    *((f"guard of 1e-{k}", "f_wb)", f"f_wb + 1e-{k})") for k in range(2, 7)),
]
DW_INSIDE = ("    dj_dw /", "        dj_dw /")
SLOPE_OF_DATA = [
    ("bias is missing", "w) + b", "w)"),
    ("errors have the wrong sign", "+= error", "-= error"),
    ("factor x is missing", " * X[i, j]", ""),
    *(
        (advice.format(" and ".join(names)), *(f"{n} {t}" for n in names for t in texts))
        for names in (["dj_db", "dj_dw"], ["dj_db"], ["dj_dw"])
        for advice, texts in [
            ("in {} is not divided by m", ["/= m", "/= 1"]),
            ("in {} is divided by 2m", ["/= m", "/= 2 * m"]),
        ]
    ),
    ("last example is counted in dj_db and dj_dw", "+= error", "= error"),
    ("last example is counted in dj_db.", "dj_db += error", "dj_db = error"),
    ("last example is counted in dj_dw.", "dj_dw[j] += error", "dj_dw[j] = error"),
    ("of dj_db and dj_dw by m is inside the loop", "    dj_db /", "        dj_db /", *DW_INSIDE),
    ("of dj_db by m is inside the loop", "    dj_db /", "        dj_db /"),
    (
        "of dj_dw by m is inside the loop",
        "    dj_db /= m\n",
        "",
        *DW_INSIDE,
        "return dj_db",
        "return dj_db / m",
    ),
    ("inside the loop over the features", "dj_db += error", "for j in range(n): dj_db += error"),
]
SLOPE_OF_PENALTY = [
    ("penalty is missing", PULL, "0"),
    ("penalty is in dj_db", "return dj_db", "return dj_db + lambda_ / m * b"),
    ("penalty is in dj_db", "return dj_db", "return dj_db + lambda_ / m * sum(w)"),
    ("constant were λ/2m", PULL, "lambda_ / (2 * m) * w[j]"),
    ("constant is λ, with the m missing", PULL, "lambda_ * w[j]"),
    ("multiplied by m", PULL, "lambda_ * m * w[j]"),
    ("divided by m twice", PULL, f"{PULL} / m"),
    ("divided by n", PULL, "lambda_ / n * w[j]"),
    ("sum of all the weights", PULL, "lambda_ / m * np.sum(w)"),
    ("penalty's value", PULL, "lambda_ / (2 * m) * np.sum(w**2)"),
    ("penalty's value", PULL, "lambda_ / m * w[j] ** 2"),
    ("slope is twice too large", PULL, f"2 * {PULL}"),
    ("gains the norm of w", PULL, "lambda_ / m * np.linalg.norm(w)"),
    ("gains the last weight", "for j in range(n):\n        dj_dw[j] += l", "dj_dw += l"),
    ("lost the weights' signs", PULL, "lambda_ / m * np.sqrt(w[j] ** 2)"),
    ("slope is subtracted", PULL, f"-{PULL}"),
    ("leaves out w[0]", "range(n):\n        dj_dw", "range(1, n):\n        dj_dw"),
    ("wrong order", "return dj_db, dj_dw", "return dj_dw, dj_db"),
]
OWN, SQUARES, SHIFT = "p[np.arange(m), y]", "np.sum(W**2)", " - z.max(axis=-1, keepdims=True)"
SHRUNK, BETAS = "(1 - alpha * decay) * w", "mean = beta_1 * mean"
MOVE, CORRECTED = "alpha * direction / size", (" / (1 - beta_1**t)", " / (1 - beta_2**t)")
WAITED = "if stop - best == patience:"
COUNTER = ("best = 0", "best = waited = 0", WAITED, "if waited == patience:")
FOLDED = "alpha * np.sqrt(1 - beta_2**t) * direction / (np.sqrt(mean_square) + epsilon)"
FOLDED_IN = ("folded into the step size", MOVE, FOLDED)
DECAY_LAST = ("after the move", f"w - {FOLDED}", f"(w - {FOLDED})")
ONE_HOT = "np.eye(len(b))[y]"
BLOCKS = "held = np.isin(np.arange(len(y)), {})"
FOLD, COUNT = "held = fold_of_row == fold", "(max(fold_of_row) + 1)"
SECOND_HALF = {
    "softmax": [
        ("Large scores overflow", SHIFT, ""),
        ("Each row's mean", "z.max(", "z.mean("),
        ("Each row's first score", SHIFT, " - z[:, [0]]"),
        ("Each row's lowest score", "z.max(", "z.min("),
        ("largest score start from 0?", SHIFT, " - np.array([[max(0, *row)] for row in z])"),
        ("largest score of the whole table", SHIFT, " - z.max()"),
        ("Each column adds up to 1", "axis=-1", "axis=0"),
        ("Each column adds up to 1", "sum(axis=-1", "sum(axis=0"),
        ("Each column's largest", "max(axis=-1", "max(axis=0"),
        ("whole table adds up to 1", "sum(axis=-1, keepdims=True", "sum("),
        ("not divided", " / e.sum(axis=-1, keepdims=True)", ""),
        ("exponential is missing", "np.exp", "", SHIFT, ""),
        ("no minus sign", f"(z{SHIFT})", f"(-(z{SHIFT}))"),
    ],
    "compute_cost_softmax_reg": [
        ("bias is missing", "W + b", "W"),
        ("applied twice", "p = softmax(X @ W + b)", "p = softmax(softmax(X @ W + b))"),
        (
            "two-class loss is added up",
            f"np.log({OWN})",
            f"{ONE_HOT} * np.log(p) + (1 - {ONE_HOT}) * np.log(1 - p)",
        ),
        ("softmax is missing", "softmax(X @", "(X @"),
        ("through the sigmoid", "softmax(X @", "sigmoid(X @"),
        ("logarithm is missing", "np.log", ""),
        ("Every class's probability", OWN, "p"),
        ("likeliest class", OWN, "p.max(axis=1)"),
        ("m×m table", OWN, "p[:, y]"),
        (
            "K times too small",
            f"np.sum(np.log({OWN})) / m",
            "np.mean(np.eye(len(b))[y] * np.log(p))",
        ),
        ("counted from 1", "(m), y]", "(m), y - 1]"),
        ("wrong sign", "-np.sum", "np.sum"),
        ("divided by 2m", ")) / m", ")) / (2 * m)"),
        ("not divided by m", ")) / m", "))"),
        ("divided by m twice", "-np.sum", "-np.mean"),
        ("base 10", "np.log", "np.log10"),
        ("base 2", "np.log", "np.log2"),
        ("bias is in the penalty", SQUARES, f"({SQUARES} + b @ b)"),
        ("matrix product", SQUARES, "np.sum(W @ W.T)"),
        ("matrix product", SQUARES, "np.sum(W.T @ W)"),
        ("squares the sum", SQUARES, "np.sum(W) ** 2"),
        ("norm of w", SQUARES, "np.linalg.norm(W)"),
        ("constant were λ/m", RATE, "lambda_ / m"),
    ],
    "adamw_step": [
        ("added to the gradient", SHRUNK, "w", BETAS, f"dj_dw = dj_dw + decay * w; {BETAS}"),
        ("plain Adam", SHRUNK, "w"),
        ("not multiplied by alpha", "alpha * decay", "decay"),
        ("weights grow", "1 - alpha", "1 + alpha"),
        ("after the move", f"w - {MOVE}", f"(w - {MOVE})"),
        ("Neither mean", CORRECTED[0], "", CORRECTED[1], ""),
        ("slopes is not corrected", CORRECTED[0], ""),
        ("squares is not corrected", CORRECTED[1], ""),
        ("ignore t", "**t", ""),
        ("as t + 1", "**t", "**(t + 1)"),
        (
            "returns the corrected",
            "return w, mean, mean_square",
            "return w, direction, (size - epsilon) ** 2",
        ),
        (
            "as they came",
            BETAS,
            f"old = mean, mean_square; {BETAS}",
            "return w, mean, mean_square",
            "return w, *old",
        ),
        ("root is missing", "np.sqrt", ""),
        ("inside the square root", ") + epsilon", " + epsilon)"),
        FOLDED_IN,
        ("epsilon is missing", " + epsilon", ""),
        ("not squared", "dj_dw**2", "dj_dw"),
        (
            "β and 1 − β",
            "= beta_1 *",
            "= (1 - beta_1) *",
            "= beta_2 *",
            "= (1 - beta_2) *",
            "+ (1 - beta_1)",
            "+ beta_1",
            "+ (1 - beta_2)",
            "+ beta_2",
        ),
        ("means are sums", "(1 - beta_1) * ", "", "(1 - beta_2) * ", ""),
        ("beta_1 and beta_2 are swapped", BETAS, f"beta_1, beta_2 = beta_2, beta_1; {BETAS}"),
        ("default stands in", "+ epsilon", "+ 1e-8"),
        ("It climbs", f"- {MOVE}", f"+ {MOVE}"),
    ],
    "penalty": [
        ("applied twice", SQUARES, f"{RATE} * {SQUARES}"),
        ("layers stands in for m", "squares = 0.0", "squares, m = 0.0, len(weights)"),
        ("not divided by anything", RATE, "lambda_"),
        ("Only the first layer", "in weights", "in weights[:1]"),
        ("Only the last layer", "+=", "="),
        ("first layer is left out", "in weights", "in weights[1:]"),
        ("last layer is left out", "in weights", "in weights[:-1]"),
        ("Only two layers", "in weights", "in weights[:2]"),
        ("sums are averaged", "* squares", "* squares / len(weights)"),
        ("squares are averaged", "np.sum", "np.mean"),
        ("norm is not squared", SQUARES, "np.linalg.norm(W)"),
        ("singular value", SQUARES, "np.linalg.norm(W, 2) ** 2"),
        ("sum is squared", SQUARES, "np.sum(W) ** 2"),
        ("absolute values", "W**2", "abs(W)"),
        ("earns a refund", "W**2", "W"),
        ("twice too large", RATE, "lambda_ / m"),
        ("m times too large", RATE, "lambda_ / 2"),
        ("left to right", RATE, "lambda_ / 2 * m"),
    ],
    "dropout": [
        ("fixed at 0.5", ">= p", "> 0.5"),
        ("right only at p = 0.5", "(1 - p)", "0.5"),
        ("do not grow", " / (1 - p)", ""),
        ("multiplied by 1 − p", "/ (1 - p)", "* (1 - p)"),
        ("divided by p", "(1 - p)", "p"),
        ("happened to be kept", "(1 - p)", "kept.mean()"),
        ("wrong values are kept", ">=", "<"),
        ("below 1 − p", ">= p", "< 1 - p"),
        ("Nothing is dropped", " * kept", ""),
        ("the same units", "draws >=", "draws[0] >="),
        ("returns the mask", "A * ", ""),
    ],
    "early_stop": [
        (
            "tested before the best is updated",
            "        if errors[stop] <",
            f"        {WAITED} break\n        if errors[stop] <",
        ),
        ("A tie counts", "] < errors", "] <= errors"),
        ("highest error", "] < errors", "] > errors"),
        (
            "the one before it",
            *COUNTER,
            "if waited ==",
            "waited = (waited + 1) * (stop and errors[stop] >= errors[stop - 1])\n"
            "        if waited ==",
        ),
        (
            "never goes back to 0",
            *COUNTER,
            "if waited ==",
            "waited += best != stop\n        if waited ==",
        ),
        ("one check late", "== patience", "> patience"),
        ("one check early", WAITED, "if stop > best and stop - best + 1 >= patience:"),
        ("never stops early", "break", "pass"),
        ("even those after the stop", "return best", "return np.argmin(errors)"),
        ("check at which it stops", "return best", "return stop"),
        ("lowest error itself", "return best", "return errors[best]"),
        (
            "one past the end",
            "return best, stop",
            "return best, len(errors)",
            "break",
            "return best, stop",
        ),
        ("counted from 1", "return best, stop", "return best + 1, stop + 1"),
        ("wrong order", "return best, stop", "return stop, best"),
    ],
}
LEAF, SCORE = "(r.sum() / (len(r) + lambda_))", "r.sum() ** 2 / (len(r) + lambda_)"
GAIN, GAP, BENDS = "scores[0] + scores[1] - scores[2]", "(w - anchor)", "    return np.linalg"
THIRD_PART = {
    "score_split": [
        ("λ is ignored", " + lambda_", ""),
        ("leaves are plain means", LEAF, "(r.mean())"),
        ("scores leave out λ", SCORE, "r.sum() ** 2 / len(r)"),
        ("λ is divided by m", "+ lambda_", "+ lambda_ / len(residuals)"),
        ("after the division", LEAF, "(r.sum() / len(r) + lambda_)"),
        ("leaves have the wrong sign", LEAF, f"(-{LEAF})"),
        ("residuals are averaged", "r.sum()", "r.mean()"),
        ("counts all the rows", "len(r)", "len(goes_left)"),
        ("adds up the squared residuals", "r.sum() ** 2", "(r**2).sum()"),
        ("divisor is squared too", SCORE, "leaves[-1] ** 2"),
        ("are not squared", " ** 2", ""),
        ("all the rows leaves out λ", "scores[2]", "r.sum() ** 2 / len(r)"),
        ("has 2λ", "scores[2]", "r.sum() ** 2 / (len(r) + 2 * lambda_)"),
        ("gain is halved", GAIN, f"0.5 * ({GAIN})"),
        ("is not taken off", " - scores[2]", ""),
        ("gain has the wrong sign", GAIN, f"-({GAIN})"),
        ("never negative", GAIN, f"max(0, {GAIN})"),
        ("never negative", GAIN, f"abs({GAIN})"),
        ("sides are swapped", "leaves[0], leaves[1]", "leaves[1], leaves[0]"),
    ],
    "anchored_step": [
        ("decay towards 0", GAP, "w"),
        ("plain step", " + pull", ""),
        ("pushed away", GAP, "(anchor - w)"),
        ("minus the anchor", GAP, "(w + anchor)"),
        ("the anchor itself", GAP, "-anchor"),
        ("squared distance", GAP, f"{GAP} ** 2"),
        ("lost its sign", GAP, f"abs{GAP}"),
        ("not multiplied by alpha", "(dj_dw + pull)", "dj_dw - pull"),
        ("constant were λ/2m", "/ m", "/ (2 * m)"),
        ("m times too large", " / m", ""),
        ("dj_dw is divided by m", "dj_dw +", "dj_dw / m +"),
        ("It climbs", "(dj_dw + pull)", "(pull - dj_dw)"),
        ("after the move", GAP, "(w - alpha * dj_dw - anchor)"),
        ("Add the anchor back", "return w", "return w - anchor"),
    ],
    "smooth": [
        ("first differences", BENDS, f"    D = np.diff(np.eye(m), axis=0)\n{BENDS}"),
        ("values themselves", "D.T @ D", "np.eye(m)"),
        (
            "D has m rows",
            BENDS,
            f"    D = np.eye(m, k=1) - 2 * np.eye(m) + np.eye(m, k=-1)\n{BENDS}",
        ),
        (
            "a ring",
            "(m - 2, m)",
            "(m, m)",
            "range(m - 2)",
            "range(m)",
            "i : i + 3",
            "[i - 2, i - 1, i]",
        ),
        ("first bend goes free", "range(m", "range(1, m"),
        ("last bend goes free", "range(m - 2)", "range(m - 3)"),
        ("Each row of D is 1, 2, 1.", "-2, 1]", "2, 1]"),
        ("Each row of D is 1, −1, 1.", "-2, 1]", "-1, 1]"),
        ("Each row of D is 1, −2, −1.", "[1, -2, 1]", "[-1, 2, 1]"),
        ("Each row of D is −1, 0, 1.", "[1, -2, 1]", "[-1, 0, 1]"),
        ("divided by m.", "lambda_ *", "lambda_ / m *"),
        ("divided by 2m.", "lambda_ *", "lambda_ / (2 * m) *"),
        ("λ is squared", "lambda_ * D.T @ D", "(lambda_ * D).T @ (lambda_ * D)"),
        ("penalty is subtracted", "+ lambda_", "- lambda_"),
        ("every entry of the matrix", "np.eye(m)", "1"),
        ("multiplies y by the matrix", "np.linalg.solve", "np.dot"),
        ("takes away", "return np", "return y - np"),
    ],
}
MISTAKES = {
    **SECOND_HALF,
    **THIRD_PART,
    LINEAR: [*PENALTY, *EITHER_DATA_TERM, *LINEAR_DATA_TERM],
    LOGISTIC: [*PENALTY, *EITHER_DATA_TERM, *LOGISTIC_DATA_TERM],
    GRADIENTS[0]: [
        *SLOPE_OF_DATA,
        *SLOPE_OF_PENALTY,
        ("goes through a sigmoid", "np.dot(X[i], w) + b", PROBABILITY),
    ],
    GRADIENTS[1]: [
        *SLOPE_OF_DATA,
        *SLOPE_OF_PENALTY,
        ("sigmoid is missing", "sigmoid(", "("),
        ("bias is added after the sigmoid", "w) + b)", "w)) + b"),
    ],
    "sigmoid": [
        ("σ(−z)", "-z", "z"),
        ("brackets are missing", "(1 + np.exp(-z))", "1 + np.exp(-z)"),
        ("grows without limit", "1 + np", "np"),
        ("denominator subtracts", "1 + np", "1 - np"),
    ],
    "map_feature": [
        ("column of ones", "columns = []", "columns = [np.ones(len(x1))]"),
        ("degrees stops one short", "degree + 1", "degree"),
        ("pure power of x2", "range(d + 1)", "range(d)"),
        ("pure power of x1", "range(d + 1)", "range(1, d + 1)"),
        ("cross terms", "range(d + 1)", "[0, d]"),
        ("another order", "x1 ** (d - k) * x2**k", "x2 ** (d - k) * x1**k"),
        ("another order", "stack(columns)", "stack(columns[1:] + columns[:1])"),
        ("terms of degree 1", "range(1, degree", "range(2, degree"),
    ],
    "gradient_descent": [
        ("It climbs", "- alpha", "+ alpha"),
        ("b is never updated", STEP_B, ""),
        ("w is never updated", STEP_W, ""),
        ("b is updated from the new w", STEP_B, f"b = b - alpha * {SLOPES}[0]"),
        ("at the starting point", f"= {SLOPES}", "= compute_gradient(X, y, w_in, b_in, lambda_)"),
        ("not scaled by the learning rate", "alpha * ", ""),
        ("one step too few", "range(num_iters)", "range(1, num_iters)"),
        ("only one step", "    return w", "        return w"),
        ("Pass lambda_ on", "b, lambda_))", "b))"),
        ("changes the caller's w_in", "w = w - ", "w -= "),
        ("b is decayed", STEP_B, "b = b * (1 - alpha * lambda_ / len(y)) - alpha * dj_db"),
        ("applied twice", STEP_W, "w = w * (1 - alpha * lambda_ / len(y)) - alpha * dj_dw"),
        ("computed with λ = 0", f"= {SLOPES}", "= compute_gradient(X, y, w, b, 0)"),
        ("one step too many", "range(num_iters)", "range(num_iters + 1)"),
        (
            "updates left outside the loop",
            "        w = w -",
            "    w = w -",
            "        b = b -",
            "    b = b -",
        ),
        *(
            ("A tolerance is a fair idea", STEP_B, f"{STEP_B}\n        if {settled}: break")
            for settled in (
                "np.linalg.norm(dj_dw) < 1e-9",
                "len(J_history) > 1 and abs(J_history[-1] - J_history[-2]) < 1e-4",
            )
        ),
        (
            "one cost too many",
            "J_history = []",
            "J_history = [compute_cost(X, y, w, b, lambda_)]",
            "J_history.append(compute_cost(X, y, w, b, lambda_))",
            "",
            STEP_B,
            f"{STEP_B}; J_history.append(compute_cost(X, y, w, b, lambda_))",
        ),
        ("J_history is empty", "J_history.append", ""),
    ],
    "predict": [
        ("bias is missing", "w) + b", "w)"),
        ("threshold 0.5 is applied to z", "sigmoid(", "("),
        ("returns probabilities", "return classes", "return sigmoid(X @ w + b)"),
        ("exactly 0.5", ">= 0.5", "> 0.5"),
        ("σ(−z)", PROBABILITY, "1 / (1 + np.exp(np.dot(X[i], w) + b))"),
        ("round. A high", ">= 0.5", "< 0.5"),
        ("compared with 0?", ">= 0.5", ">= 0"),
    ],
    "standardize_split": [
        ("their own mean", HELD_SCALED, "(X_held - X_held.mean(0)) / X_held.std(0)"),
        ("leak", "= X_train.", "= np.concatenate([X_train, X_held])."),
        ("by the held-out rows' mean", "= X_train.", "= X_held."),
        ("which axis", "axis=0", ""),
        ("not centred", " - mean", ""),
        ("not scaled", " / deviation", ""),
        ("variance", ".std(", ".var("),
        ("divisor m − 1", ".std(axis=0", ".std(axis=0, ddof=1"),
        ("wrong order", "return ", "return (", HELD_SCALED, f"{HELD_SCALED})[::-1]"),
    ],
    "k_fold_error": [
        *(
            ("consecutive blocks of its own", FOLD, BLOCKS.format(rows))
            for rows in (
                f"np.array_split(range(len(y)), {COUNT})[fold]",
                f"range(fold * (len(y) // {COUNT}), (fold + 1) * (len(y) // {COUNT}))",
                f"range(fold * len(y) // {COUNT}, (fold + 1) * len(y) // {COUNT})",
            )
        ),
        ("in turn", FOLD, f"held = np.arange(len(y)) % {COUNT} == fold"),
        ("training error", "X_held @ w + b - y[held]", "X_train @ w + b - y[~held]"),
        ("fitted to all the rows", "X[~held]", "X", "y[~held]", "y"),
        ("roles are swapped", "== fold", "!= fold"),
        ("not standardized", "= standardize_split(", "= ("),
        (
            "before the split",
            "errors = []",
            "errors, X = [], (X - X.mean(0)) / X.std(0)",
            "= standardize_split(",
            "= (",
        ),
        ("includes the penalty", FOLD_ERROR, f"{FOLD_ERROR} + lambda_ / (2 * sum(held)) * w @ w"),
        ("halved", FOLD_ERROR, f"{FOLD_ERROR} / 2"),
        ("added up", "np.mean(errors)", "sum(errors)"),
        ("Only the last fold", "errors.append(", "errors = ("),
        ("last fold is left out", "max(fold_of_row) + 1", "max(fold_of_row)"),
        ("mean over all the rows", "errors.append(np.mean(", "errors.extend(list("),
        ("once for each of its rows", "range(max(fold_of_row) + 1)", "fold_of_row"),
        ("held-out rows are not scaled", "X_held @", "X[held] @"),
        ("fitted to unscaled rows", "fit_linear(X_train", "fit_linear(X[~held]"),
        ("their own mean", "X_held @", "standardize_split(X[held], X[held])[0] @"),
        (
            "learned from the held-out",
            "X_train, X_held =",
            "X_held, X_train =",
            "X[~held], X[held]",
            "X[held], X[~held]",
        ),
        ("λ = 0", "y[~held], lambda_", "y[~held], 0"),
        ("λ = 1", "y[~held], lambda_", "y[~held], 1"),
        ("bias is missing", "w + b", "w"),
        ("squared errors are added up", "np.mean((", "np.sum(("),
        ("not squared", " ** 2", ""),
        ("not squared", "np.mean((", "np.mean(abs(", " ** 2", ""),
        ("averaged and then squared", " ** 2))", ") ** 2)"),
        ("root of the mean", FOLD_ERROR, f"np.sqrt({FOLD_ERROR})"),
        ("root of the mean", "np.mean(errors)", "np.mean(errors) ** 0.5"),
        ("Only the first fold", "    return np", "        return np"),
        ("Fold 0 is left out", "range(max", "range(1, max"),
        ("divided by k − 1", "np.mean(errors)", "sum(errors) / max(fold_of_row)"),
        ("by the number of rows", "np.mean(errors)", "sum(errors) / len(y)"),
    ],
    "soft_threshold": [
        ("hard threshold", f"np.sign(z) * {SIZE}", "np.where(abs(z) > threshold, z, 0)"),
        ("hard threshold", f"np.sign(z) * {SIZE}", "np.where(abs(z) < threshold, 0, z)"),
        ("overshoot", SIZE, "(np.abs(z) - threshold)"),
        ("clips", f"np.sign(z) * {SIZE}", "np.clip(z, -threshold, threshold)"),
        ("stay as they are", "return ", "return z * (abs(z) <= threshold) + "),
        ("move away from 0", "- threshold", "+ threshold"),
        ("come back positive", "np.sign(z) * ", ""),
        ("Every negative value becomes 0", f"np.sign(z) * {SIZE}", "np.maximum(z - threshold, 0)"),
    ],
}


def faults(verdict):
    assert not verdict.passed
    return verdict.message.split("\n\n")[1:]


@pytest.mark.parametrize("name", MISTAKES)
@pytest.mark.slow
def test_a_mistake_is_named_from_its_results_and_nothing_else_is(edited, name):
    for advice, *edits in MISTAKES[name]:
        (fault,) = faults(check(edited(name, *edits, readable=False)))
        assert advice in fault
        assert "more than one explanation" not in fault


@pytest.mark.parametrize("name", TASKS)
def test_all_advice_in_the_catalogue_is_tested_above(name):
    """A mistake that two exercises share may be tested in either."""
    for mistake in TASKS[name].mistakes:
        rows = [row for n, task in TASKS.items() if mistake in task.mistakes for row in MISTAKES[n]]
        assert any(row[0] in mistake.advice for row in rows), mistake.advice


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        (LINEAR, EITHER_DATA_TERM + LINEAR_DATA_TERM, PENALTY),
        (LOGISTIC, LOGISTIC_DATA_TERM[:12], PENALTY),
        (GRADIENTS[1], SLOPE_OF_DATA[:12], SLOPE_OF_PENALTY),
        ("adamw_step", [FOLDED_IN], [DECAY_LAST]),
        (LINEAR, PENALTY[1:5], PENALTY[6:9]),
        ("map_feature", MISTAKES["map_feature"][1:2], MISTAKES["map_feature"][2:3]),
        ("map_feature", MISTAKES["map_feature"][:1], MISTAKES["map_feature"][5:7]),
        (
            "gradient_descent",
            MISTAKES["gradient_descent"][1:2],
            MISTAKES["gradient_descent"][6:10:3],
        ),
    ],
)
@pytest.mark.slow
def test_two_mistakes_at_once_are_both_named(edited, name, first, second):
    for one, other in zip(itertools.cycle(first), second):
        found = faults(check(edited(name, *one[1:], *other[1:], readable=False)))
        assert len(found) == 2, found
        assert one[0] in " ".join(found)
        assert other[0] in " ".join(found), found


def test_a_wrong_count_of_columns_is_the_learners_own(edited):
    message = check(edited("map_feature", "range(1, degree + 1)", "range(degree)")).message
    assert "should be an array of shape (4, 27), but yours is an array of shape (4, 21)" in message
    assert "28" not in message


def test_explanations_that_fit_equally_well_are_given_as_alternatives():
    task = TASKS["soft_threshold"]
    flipped = Mistake("The sign is flipped.", sign=lambda z: -np.sign(z))
    negative = Mistake("The size is negative.", size=lambda size, t: -np.maximum(size - t, 0))
    comparison = Comparison(task, lambda z, threshold: -task.reference(z, threshold))
    (fault,) = find_mistakes(comparison, singly([flipped, *task.mistakes, negative]))
    assert fault.endswith("\nEither: The sign is flipped.\nOr: The size is negative.")


def test_three_mistakes_are_named_by_judging_the_two_terms_apart(edited):
    slips = [LINEAR_DATA_TERM[0], PENALTY[1], PENALTY[6]]
    message = check(edited(LINEAR, *(text for slip in slips for text in slip[1:]))).message
    assert all(slip[0] in message for slip in slips)


@pytest.mark.parametrize(
    ("edits", "cost"),
    [
        ((), 9.73625),
        (PENALTY[0][1:], 9.28125),
        (PENALTY[1][1:], 9.775625),
        (PENALTY[2][1:], 9.71875),
        (PENALTY[6][1:], 20.65625),
        (PENALTY[7][1:], 10.19125),
        (PENALTY[13][1:], 9.35125),
        (LINEAR_DATA_TERM[0][1:], 19.0175),
    ],
)
def test_these_slips_give_the_costs_worked_out_for_them(edited, edits, cost):
    X = np.array([[1, 2, -1], [0, -1, 3], [2, 1, 1], [-3, 0, 2], [1, -2, 0]])
    y, w = np.array([1, 0, 1, 1, 0]), np.array([0.5, -1.5, 2])
    assert edited(LINEAR, *edits)(X, y, w, -0.75, 0.7) == pytest.approx(cost)
