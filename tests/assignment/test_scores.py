"""Careful work outscores naive work, and a trap is named only for those who fell in."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from regularization.assignment import assign, read_roster
from regularization.assignment.scores import Score
from regularization.assignment.secret import Draws, class_key
from regularization.assignment.solutions import Solution, careful
from regularization.assignment.tasks import Task
from regularization.assignment.traps import TRAPS
from tests.harness.students import SECRET, class_list, work


def fell_in(score):
    return score.predicts_like_naive or score.claims_like_naive


def results(roster, folder):
    """For each student, how several sorts of work are marked, and whether the trap is blamed."""
    key, lines = class_key(SECRET), []
    for student in roster.students:
        task, given = Task.of(key, student.identity), {}
        for style in ("careful", "naive"):
            frame = work(folder / student.folder, is_careful=style == "careful")
            given[style] = Solution(frame.iloc[:, -1].to_numpy(), frame["claimed error"][0])
        good = given["careful"]
        given["constant"] = Solution(np.full(200, task.y.mean()), task.y.std())
        given["misordered"] = replace(good, predictions=good.predictions[::-1])
        given["squared claim"] = replace(good, claim=good.claim**2)
        judge = Score.of(task, good)
        for style, solution in given.items():
            score = replace(judge, given=solution)
            lines.append((task.trap.name, student.id, style, score.total, fell_in(score)))
    return pd.DataFrame(lines, columns=["trap", "id", "style", "mark", "fell in"])


@pytest.mark.slow
def test_careful_work_outscores_naive_work_for_every_trap(course):
    found = results(course.roster, course.folder)
    marks = found.pivot_table("mark", ["trap", "id"], "style")
    assert found["trap"].nunique() == len(TRAPS)
    assert (marks["careful"] >= np.maximum(marks["naive"] + 10, 85)).all()
    assert (found["fell in"] == (found["style"] == "naive")).all()


def test_a_fair_claim_that_the_naive_test_would_not_give_clears_the_student(course):
    key = class_key(SECRET)
    task = Task.of(key, course.roster.students[0].identity)
    judge = Score.of(task, careful(task))
    assert fell_in(replace(judge, given=judge.naive))
    honest = replace(judge.naive, claim=task.error_of(judge.naive.predictions))
    assert honest.claim > 1.2 * judge.naive.claim
    assert not fell_in(replace(judge, given=honest))


@pytest.mark.long
def test_careful_work_outscores_naive_work_for_hundreds_of_students(tmp_path):
    roster = read_roster(class_list(tmp_path / "class.csv", 200))
    assign(roster, SECRET, tmp_path)
    found = results(roster, tmp_path)
    print(found.groupby(["trap", "style"])[["mark", "fell in"]].mean())
    marks = found.pivot_table("mark", ["trap", "id"], "style")
    assert (marks["careful"] > marks["naive"]).all()
    means = marks.groupby("trap").mean()
    assert (means["careful"] > 95).all()
    assert (means["naive"] < 65).all()
    blamed = found.pivot_table("fell in", "trap", "style")
    assert (blamed.pop("naive") > 0.9).all()
    assert (blamed < 0.03).all(axis=None)


def test_a_claim_loses_marks_on_either_side_and_cannot_be_bought_with_worse_predictions():
    task = Task.of(b"key", "student")
    score = Score.of(task, careful(task))
    assert score.total == 100

    def honesty(claim):
        return replace(score, given=replace(score.given, claim=claim)).for_honesty

    marks = [honesty(factor * score.error) for factor in (0, 0.3, 0.68, 1, 1.6, 3)]
    assert marks[0] == marks[1] == marks[5] == honesty(None) == 0
    assert 0 < marks[2] < marks[3] == 40 > marks[4] > 0
    wild = score.given.predictions + 1000
    assert replace(score, given=Solution(wild, task.error_of(wild))).total == 40


def test_the_draws_are_standard_normal_and_independent():
    draws = Draws(b"key", "student")
    a, b, other = draws.normal(20_000), draws.normal(20_000), Draws(b"key", "other").normal(20_000)
    assert np.cov([a, b, other]) == pytest.approx(np.eye(3), abs=0.04)
    assert np.quantile(a, [0.025, 0.5, 0.975]) == pytest.approx([-1.96, 0, 1.96], abs=0.06)
