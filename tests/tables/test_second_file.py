import numpy as np
import pytest
from numpy import nan
from numpy.testing import assert_allclose

from regularization import load_microchips
from regularization.tables import TableError

FIRST = "id,area,rate,town,y\nA,50.5,5%,Ayr,1.5\nB,61,7%,Bath,2\nC,72,6%,Cork,4\nD,48,4%,Ayr,3\n"


@pytest.mark.parametrize(
    "text",
    [
        "area,rate,town\n55.5,5%,Bath\n60,6%,Ayr\n",
        "New flats\n\nTOWN;extra;Rate;AREA;y\nbath;x;5%;55,5;\nAYR;x;6%;60;\n",
        "area\trate\ttown\n55.5\t0.05\tBath\n60\t0.06\tAyr\n",
    ],
)
def test_columns_are_matched_by_name_however_the_file_is_saved(load, save, text):
    new = load(FIRST).read_like(save(text, "new.csv"))
    assert_allclose(np.asarray(new), [[55.5, 0.05, 0, 1, 0], [60, 0.06, 1, 0, 0]])


def test_an_unseen_category_counts_as_empty_and_a_far_value_is_reported(load, save):
    new = load(FIRST).read_like(save("area,rate,town\n600,,Derry\n", "new.csv"))
    assert_allclose(new.X, [[600, nan, nan, nan, nan]])
    assert "far outside" in new.notes[0]
    assert "never had 'Derry'" in new.notes[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("area,town\n55,Ayr\n", "lacks columns .*'rate'"),
        ("55,5%,Ayr\n", "no header"),
        ("area,rate,town\nbig,5%,Ayr\n", "'big' in row 2"),
        ("area,rate,town\nbig,high,Ayr\n55,5%,Ayr\n", "'big' in row 2"),
        ("area,rate,town\n55,5,Ayr\n", "bare numbers"),
        ("area;rate;town\n1,234;5%;Ayr\n", "decimal="),
        ("area,area,rate,town\n55,56,5%,Ayr\n", "two columns 'area'"),
    ],
)
def test_a_second_file_that_does_not_match_says_why(load, save, text, message):
    with pytest.raises(TableError, match=message):
        load(FIRST).read_like(save(text, "new.csv"))


def test_with_no_header_the_target_may_be_there_or_not(load, save):
    table = load("1.5,10,3\n2.5,30,1\n4.5,20,2\n", 0)
    for text in ("15,2\n", "9,15,2\n", ",15,2\n"):
        assert table.read_like(save(text, "new.csv")).X.tolist() == [[15, 2]]
    with pytest.raises(TableError, match="same 3 columns"):
        table.read_like(save("1,2,3,4\n", "new.csv"))


def test_one_column_is_enough_for_a_model_of_one_feature(load, save):
    table = load("x,y\n1,2.5\n4,3.5\n2,1.5\n")
    assert table.read_like(save("x\n3\n1.5\n", "new.csv")).X.tolist() == [[3], [1.5]]
    with pytest.raises(TableError, match="separator="):
        table.read_like(save("x\n3,5\n1,5\n", "new.csv"))


CHIPS = "0.5,-0.25,1\n0.75,0.5,0\n-0.5,0.125,1\n"


@pytest.mark.parametrize(
    "text", [CHIPS, "a,b,ok\n" + CHIPS, "Chips\n\n" + CHIPS.replace(",", ";").replace(".", ",")]
)
def test_a_learners_microchips_are_read_with_or_without_a_header(save, text):
    X, y = load_microchips(save(text))
    assert (X.tolist(), y.tolist()) == ([[0.5, -0.25], [0.75, 0.5], [-0.5, 0.125]], [1, 0, 1])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CHIPS.replace(",0\n", ",2\n"), "holds '1', '2'"),
        (CHIPS + "0.1,0.2,0.3\n", "3 different values"),
        (CHIPS + "0.1,,1\n", "missing in row 4"),
        (CHIPS + "0.1,0.2,\n", "missing in row 4"),
        ("0.5,1\n0.7,0\n0.1,1\n", "vary are 'column 0'"),
        ("0.5,a,1\n0.7,b,0\n0.1,a,1\n", "words in 'column 1'"),
    ],
)
def test_other_files_are_not_taken_for_microchips(save, text, message):
    with pytest.raises(TableError, match=f"two scores and then a label.*{message}"):
        load_microchips(save(text))
