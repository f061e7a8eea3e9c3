"""What a typed answer is told."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from regularization.pages.problems import for_browser
from regularization.problems import PROBLEMS
from regularization.problems.problem import Slip, mistakes, variants
from tests.harness.script import evaluate

COST, DROPOUT = PROBLEMS["cost-by-hand"], PROBLEMS["lambda-of-dropout"]


def marks(problem, tries):
    """`tries` has the place of a set of numbers, and a text for each box."""
    return evaluate(
        "site/marking.js",
        "data.tries.map(([k, texts]) => module.mark(texts, data.variants[k], data))",
        for_browser(problem) | {"tries": tries},
    )


def rounded(value, figures):
    """As a person writes it: 270 and 2,500, with no exponent."""
    return f"{float(f'{value:.{figures}g}'):,.12g}"


def spellings(value):
    three = rounded(value, 3)
    continental = three.translate(str.maketrans(".,-", ",.−"))
    fraction = Fraction(value).limit_denominator(10**8)
    return [three, continental, f"{value:.3e}", rounded(value, 7), str(fraction)]


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
@pytest.mark.slow
def test_the_answer_passes_and_each_mistake_is_named_as_itself(problem):
    tries, expected = [], []
    for k, variant in enumerate(variants(problem)):
        tries.append((k, [rounded(value, 2) for value in variant.right]))
        expected.append(("right", []))
        for slips, answer in zip(
            [(), *mistakes(problem)], [variant.right, *variant.wrong], strict=True
        ):
            for texts in zip(*map(spellings, answer), strict=True):
                tries.append((k, texts))
                named = [problem.slips.index(slip) for slip in slips]
                expected.append(("slipped" if slips else "right", named))
    for tried, wanted, mark in zip(tries, expected, marks(problem, tries), strict=True):
        assert (mark["kind"], mark["slips"]) == wanted, tried


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_no_mistake_passes_by_being_rounded(problem):
    tries = [
        (k, [rounded(value, 2) for value in answer])
        for k, variant in enumerate(variants(problem))
        for answer in variant.wrong
    ]
    assert {mark["kind"] for mark in marks(problem, tries)} <= {"slipped", "suspected", "near"}


def test_every_way_through_the_costs_usual_steps_is_told_its_own_slips():
    both = {3: "Both terms are divided by m", 2: "Both terms are only halved", 1: "Neither term"}
    one = {3: "is divided by m", 2: "is divided by 2,", 1: "is not divided"}
    ways = list(product([6, 3, 2, 1], [6, 3, 2, 1], [False, True], [False, True]))
    tries, expected = [], []
    for (k, variant), way in product(enumerate(variants(COST)), ways):
        n, (data_over, penalty_over, no_lambda, with_bias) = variant.numbers, way
        size = n["w1"] ** 2 + n["w2"] ** 2 + with_bias * n["b"] ** 2
        data_term = (n["e1"] ** 2 + n["e2"] ** 2 + n["e3"] ** 2) / data_over
        cost = data_term + (1 if no_lambda else n["λ"]) * size / penalty_over
        tries.append((k, [f"{cost:.2f}"]))
        divisors = [("The data term", data_over), ("The penalty", penalty_over)]
        openings = [f"{term} {one[over]}" for term, over in divisors if over in one]
        if openings and data_over == penalty_over:
            openings = [both[data_over]]
        if no_lambda:
            openings.append("λ is left out")
        if with_bias:
            openings.append("The bias is in the penalty")
        expected.append(openings)
    for openings, mark in zip(expected, marks(COST, tries), strict=True):
        for opening, slip in zip(openings, mark["slips"], strict=True):
            assert COST.slips[slip].advice.startswith(opening)


def test_a_problem_whose_slip_could_pass_is_refused(monkeypatch):
    monkeypatch.setattr("regularization.problems.problem.MOST_DRAWS", 200)
    close = Slip("Too close.", lambda n: {"m": 1.005 * n["m"]})
    with pytest.raises(ValueError, match="Only 0 of the numbers drawn for lambda-of-dropout"):
        variants(replace(DROPOUT, slips=[close]))


def test_a_problem_with_two_slips_that_always_agree_is_refused():
    twins = [Slip(step, lambda n, step=step: {step: 2 * n[step]}) for step in ("m", "variance")]
    with pytest.raises(ValueError, match=r"no numbers can tell \['m'\] from \['variance'\]"):
        variants(replace(DROPOUT, slips=twins))


@pytest.mark.parametrize("name", [name for name, problem in PROBLEMS.items() if problem.sift])
@pytest.mark.slow
def test_sifting_finds_the_same_sets_as_trying_every_draw(name):
    assert variants(PROBLEMS[name]) == variants(replace(PROBLEMS[name], sift=False))


def test_slips_that_cancel_are_no_mistake():
    twice = Slip("Twice.", lambda n: {"m": 2 * n["m"]})
    half = Slip("Half.", lambda n: {"variance": n["variance"] / 2})
    assert mistakes(replace(DROPOUT, slips=[twice, half])) == [(twice,), (half,)]


# For each right answer: what is typed, apart by |. The only slip gives 21.333.
TYPED = {
    2 / 3: {
        "right": "2/3| 4 / 6 |0.67|0,667|.6667|0.6666…|6.7e-1|6.7 × 10^-1|⅔|-2/-3|1/1,5|λ = .67",
        "near": "0.7|0.6|1|0.66|0.670|67/100",
        "wrong": "0.68|0.65|-0.67|0|67|667|22|21.4",
        "slipped": "21.3|21,33|64/3",
        "suspected": "21",
        "unreadable": "|two|2/0|1/2/3|0.6.7|1 1/2|1½|2/|-|1e999|0x1|3²|1+1|1,00,0",
    },
    800 / 3: {"right": "270|267|266.7|266.66|2.7e2", "near": "266|300|268", "wrong": "260|200|27"},
    2500: {
        "right": "2,500|2.500|2 500|2\N{NARROW NO-BREAK SPACE}500|2'500|2,500.0|2.500,0|10,000/4",
        "wrong": "2.5|2,50|25,000|2,400",
    },
    2.5: {"right": "2,500|2.500|2,5", "near": "2|3", "wrong": "2500|2 500"},
    0.25: {"right": "0,250"},
    250: {"wrong": "0,250"},
    0: {"right": "0|-0|0.00|0/3", "wrong": "0.001|1"},
}


def test_what_counts_as_a_number():
    cases = [
        (right, text, kind)
        for right, kinds in TYPED.items()
        for kind, texts in kinds.items()
        for text in texts.split("|")
    ]
    told = evaluate(
        "site/marking.js",
        """data.cases.map(([right, text]) =>
            module.mark([text], { right: [right], wrong: [[21.333]] }, data).kind)""",
        {"cases": cases, "mistakes": [[0]], "figures": for_browser(DROPOUT)["figures"]},
    )
    assert [(case, kind) for case, kind in zip(cases, told, strict=True) if kind != case[2]] == []
