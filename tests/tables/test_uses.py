"""Each use that the data give a reason for is tested, on rounds that tell the model nothing."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

from regularization import tables
from regularization.core.models import LINEAR
from regularization.holdout import Comparison, Procedure, Score, evidence, find_designs, margin
from regularization.spreadsheet.curves import describe_curve
from regularization.tables import TableError, load_table, study
from tests.tables import families
from tests.tables.made import normal, said, subjects


def names(found):
    return [use.name for use in found.uses]


@pytest.fixture
def family(tmp_path):
    def read(make, seed=1, classes=0, **settings):
        return load_table(families.write(tmp_path / "t.csv", make, seed, classes), "y", **settings)

    return read


@pytest.mark.parametrize(
    ("name", "target", "use"),
    [
        ("repeated-patients.csv", "ill", "a new 'Patient ID'"),
        ("repeated-subjects.csv", "score", "a new 'subject_id'"),
        ("random-walks.csv", "level", "later rows"),
    ],
)
def test_a_useless_model_is_not_flattered(case, name, target, use):
    found = study(case(name, target))
    assert not found.beats_constant
    assert not {each.name: each for each in found.uses}[use].beats_constant
    assert found.error == max(each.error for each in found.uses)
    assert "beats the constant" not in said(found)


def test_uses_that_differ_are_both_stated_and_neither_is_a_plain_verdict(family):
    found = study(family(families.sorted_treatments))
    assert found.verdict.splitlines()[0] == (
        "The model works for more rows of any 'feed' that it has seen. "
        "For a new 'feed' it is no better than the average."
    )
    assert [use.beats_constant for use in found.uses] == [True, False]
    assert 'group="feed"' in found.report
    assert "feed = oat" in found.weights().text()


def test_uses_that_agree_get_one_verdict_with_the_larger_error(family):
    found = study(family(families.patients_with_signal))
    assert (found.beats_constant, found.question) == (True, None)
    assert found.verdict.startswith("The model beats the constant. That holds for more rows")
    assert found.error == found.uses[1].error > 2 * found.uses[0].error


@pytest.mark.parametrize(
    "make",
    [
        families.numbered_firms_sorted_by_year,
        families.shuffled_years,
        families.walks,
        families.clusters_with_no_name,
        families.firm_levels_and_yearly_shocks,
        lambda random: families.patients(random).rename(columns={"who": "patient id"}),
    ],
)
def test_each_answer_to_the_question_tests_that_use_alone_with_the_same_result(family, make):
    found = study(family(make))
    for use, answer in zip(found.uses, found.question.options.values(), strict=True):
        settled = study(family(make, **answer))
        assert (names(settled), settled.question) == ([use.name], None)
        assert settled.error == pytest.approx(use.error)


def test_one_answer_leaves_the_other_question_open(family):
    found = study(family(families.stores_by_month, group="store_id"))
    assert names(found) == ["a new 'store_id'", "a new 'store_id', in later rows by 'date'"]
    assert not found.beats_constant
    assert names(study(family(families.patients, group=False))) == ["more rows like these"]
    assert names(study(family(families.walks, order=False))) == ["more rows like these"]


@pytest.mark.parametrize("make", [families.patients, families.yearly_shocks, families.noise])
def test_a_heading_never_decides_whether_a_use_is_tested(family, make):
    def renamed(random):
        return make(random).rename(columns={"who": "subject_id", "year": "q7", "x0": "date"})

    plain, other = (family(each).designs for each in (make, renamed))
    for a, b in zip(plain, other, strict=True):
        assert_array_equal(a.groups, b.groups)
        assert_array_equal(a.times, b.times)


def test_a_use_that_cannot_be_tested_is_named_and_stops_a_plain_verdict(table_of):
    walks = normal(4, 120).cumsum(axis=1) + np.linspace(0, 20, 120)
    columns = {f"x{j}": x.round(3) for j, x in enumerate(walks)}
    found = study(table_of(columns | {"y": ["early"] * 100 + ["late"] * 20}))
    assert not found.beats_constant
    assert "could not be tested for later rows" in found.verdict
    assert "Later rows" in found.question.options


def test_groups_are_found_with_no_telling_name_in_any_order(table_of):
    who = np.random.default_rng(0).permutation(120) // 4
    *X, y = normal(7, 30)[:, who] + normal(7, 120, seed=1) / 10
    for labels in who + 500, [f"S{k}_{i}" for i, k in enumerate(who)]:
        table = table_of({"k": labels} | {f"x{j}": x for j, x in enumerate(X)} | {"y": y})
        groups = table.designs[1].groups
        assert_array_equal(groups[:, None] == groups, who[:, None] == who)


def test_no_round_has_a_group_on_both_sides_or_learns_from_the_future(table_of):
    firm, year = np.divmod(np.arange(240), 24)
    columns = {"firm": firm, "year": year, "x": normal(240), "y": normal(240, seed=1)}
    table = table_of(columns, group="firm", order="year")
    rounds = table.design.rounds(table.y, table.target.model)
    assert len(rounds) == 5
    split = [np.isin(table.rows, part.rows) for part in table.split()]
    for fitted, held in [*rounds, *table.folds(), split]:
        assert not set(firm[fitted]) & set(firm[held])
        assert year[fitted].max() < year[held].min()


@pytest.mark.parametrize(
    ("settings", "tested", "unmoved"),
    [
        ({"group": False, "order": False}, 40, 8),
        ({"group": "who", "order": False}, 40, 8),
        ({"group": False, "order": True}, 25, 15),  # row 27's block, and the two before it
    ],
)
def test_no_prediction_depends_on_a_target_of_its_own_round(table_of, settings, tested, unmoved):
    x, y = normal(2, 40)
    columns = {"who": [f"P{i // 4}" for i in range(40)], "x": x}
    before = study(table_of(columns | {"y": x + y}, **settings)).result
    y[27] += 50
    after = study(table_of(columns | {"y": x + y}, **settings)).result
    assert len(set(before.rows)) == len(before.rows) == tested
    same = np.isclose(before.regularized.z, after.regularized.z, rtol=1e-12)
    assert same[before.rows == 27].all()
    assert same.sum() == unmoved


@pytest.mark.parametrize(("make", "l1_ratio"), [(families.signal, 1), (families.walks, 0)])
def test_the_procedure_that_is_tested_is_the_one_that_is_delivered(family, make, l1_ratio):
    table = family(make)
    found, design, procedure = study(table, 1, l1_ratio), table.design, Procedure(LINEAR, l1_ratio)
    fitted, held = design.rounds(table.y, LINEAR)[0]
    tested = procedure.choose(table.X[fitted], table.y[fitted], design.take(fitted))
    (use,) = (use for use in found.uses if use.name == design.name)
    assert_allclose(use.result.regularized.z[: held.sum()], tested.predict(table.X[held]))
    for delivered in found.choice, tables.choose(table, 1, l1_ratio):
        assert_array_equal(delivered.weights, procedure.choose(table.X, table.y, design).weights)


def test_uncertainty_is_taken_over_groups(case):
    result = study(case("repeated-subjects.csv", "score")).result
    means = result.by_unit(result.constant)
    assert result.error(result.constant)[1] == pytest.approx(
        2.145 * means.std(ddof=1) / 15**0.5, 1e-3
    )


@pytest.mark.parametrize("count", [5, 6, 10, 25, 1000])
def test_the_margin_is_students_95_percent_interval(count):
    values = np.random.default_rng(0).normal(size=count)
    expected = stats.t.ppf(0.975, count - 1) * stats.sem(values)
    assert margin(values) == pytest.approx(expected, rel=0.005)


def judge(losses, rival):
    ours, theirs = Score(losses, losses), Score(rival, rival)
    return Comparison(LINEAR, losses, ours, None, theirs, np.arange(len(losses))).outcome(theirs)


def test_pairing_sees_a_steady_gain_that_separate_intervals_would_hide():
    random = np.random.default_rng(0)
    losses, noise = random.exponential(10, 30), random.normal(size=30)
    noise -= noise.mean()
    assert margin(losses) > 1
    assert judge(losses, losses + 1 + noise / 10) == "better"
    assert judge(losses + 1 + noise / 10, losses) == "worse"
    assert judge(losses, losses + 0.1 + 3 * noise) == "unclear"
    assert judge(losses, losses + 0.001) == "same"


def test_one_huge_gain_does_not_hide_a_steady_one_and_proves_nothing_alone():
    losses, noise = np.full(100, 10.0), normal(100)
    giant = 1e4 * (np.arange(100) == 0)
    assert judge(losses, losses + 1 + noise + giant) == "better"
    assert judge(losses, losses + noise - noise.mean() + giant) == "unclear"


@pytest.mark.parametrize("count", [5, 12, 40])
def test_clustering_is_the_analysis_of_variance_of_the_ranks(count):
    groups = np.arange(120) % count
    values = normal(120) + normal(count, seed=1)[groups] / 2
    chance = stats.f_oneway(*(stats.rankdata(values)[groups == k] for k in range(count))).pvalue
    assert evidence.clustering(groups, values) == pytest.approx(stats.norm.isf(chance), rel=0.03)


def test_a_test_that_cannot_be_made_offers_another(table_of):
    x, y = normal(2, 30)
    with pytest.raises(TableError, match="group=False"):
        study(table_of({"site": ["a"] * 30, "x": x, "y": y}, group="site"))


def test_copies_of_a_row_are_tested_together(table_of):
    table = table_of({f"x{j}": np.tile(x, 3) for j, x in enumerate(normal(16, 20))})
    assert_array_equal(table.design.groups[:20], table.design.groups[40:])
    assert not study(table).beats_constant


@pytest.mark.parametrize(("n", "jitter"), [(12, 0.1), (40, 0.3), (40, 0.6)])
def test_loose_repeats_with_no_identifier_do_not_flatter(table_of, n, jitter):
    _, columns = subjects(n, jitter)
    found = study(table_of(columns))
    assert names(found) == ["more rows like these", "rows unlike any seen"]
    assert [use.beats_constant for use in found.uses] == [True, False]
    assert study(table_of(columns, group=False)).beats_constant


def test_loose_repeats_keep_a_real_signal(table_of):
    assert study(table_of(subjects(4, 0.05, signal=3)[1])).beats_constant


@pytest.mark.parametrize("seed", range(5))
def test_a_real_signal_or_few_distinct_rows_get_a_plain_verdict(table_of, seed):
    a, b, c, noise = normal(4, 100, seed=seed)
    dose, heat = np.random.default_rng(seed).integers(4, size=(2, 100))
    for columns in (
        {"a": a, "b": b, "y": a + b + noise / 100},
        {"a": a, "b": a + b / 10, "c": a + c / 10, "y": 1 * (a > 0)},
        {"age": (40 + 10 * a).round(), "y": 1 * (a + noise > 0)},
        {"dose": dose, "heat": heat, "y": dose * heat + noise / 10},
    ):
        assert study(table_of(columns)).beats_constant


def test_a_slow_series_is_tested_in_order_though_its_neighbours_are_twins(table_of):
    steps = np.repeat(normal(5, 40).cumsum(axis=1), 3, axis=1) + normal(5, 120, seed=1) / 50
    design = table_of({f"x{j}": x for j, x in enumerate(steps)}).design
    assert design.times is not None


def test_reading_a_table_fits_no_model(family, monkeypatch):
    monkeypatch.delattr("regularization.holdout.probe.ridge_path")
    table = family(families.patients)
    assert len(table.y) == 240
    with pytest.raises(NameError):
        table.designs  # noqa: B018


@pytest.mark.parametrize(
    ("make", "column", "use"),
    [
        (families.shuffled_years, "year", "later rows by 'year'"),
        (families.patients, "who", "a new 'who'"),
    ],
)
def test_leaving_a_column_out_does_not_switch_off_its_test(family, make, column, use):
    found = study(family(make, roles={column: "left out"}))
    assert use in names(found)
    assert not any(name.startswith(column) for name in found.table.feature_names)
    answer = found.question.options[use[0].upper() + use[1:]]
    assert names(study(family(make, roles={column: "left out"}, **answer))) == [use]


@pytest.mark.parametrize("heading", ["clinic", "clinic_id"])
def test_a_few_numbered_clinics_are_tested_under_any_heading(table_of, heading):
    clinic = np.random.default_rng(0).permutation(200) % 8
    y = np.array([3, -4, 5, -1, 6, -2, 7, 0])[clinic] + normal(200)
    found = study(table_of({heading: clinic + 1, "a": normal(200, seed=1), "y": y}))
    assert names(found)[1] == f"a new '{heading}'"


def test_a_group_with_no_other_column_is_a_model_with_no_features(family):
    table = family(families.sorted_treatments, group="feed")
    found = study(table)
    assert (found.beats_constant, found.stability().rows) == (False, [])
    assert describe_curve(found.choice, table)["names"] == []
    assert len(tables.compare_penalties(table).rows) == 3


@pytest.mark.parametrize("degree", [1, 2])
@pytest.mark.parametrize(("name", "target"), [("flats.csv", "rent"), ("seedlings.csv", "survived")])
def test_the_samples_of_independent_rows_have_one_use(name, target, degree):
    designs = load_table(tables.sample(name), target).at_degree(degree).designs
    assert [design.name for design in designs] == ["more rows like these"]


def test_the_uses_are_looked_for_once_at_each_degree(monkeypatch):
    widths = []

    def counted(X, *others):
        widths.append(X.shape[1])
        return find_designs(X, *others)

    monkeypatch.setattr(tables.table, "find_designs", counted)
    study(load_table(tables.sample("flats.csv"), "rent"), degree=2)
    assert len(widths) == len(set(widths)) == 2
