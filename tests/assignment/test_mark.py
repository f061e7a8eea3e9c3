"""Files as students hand them in, and the gradebook that comes of them."""

import io
import shutil

import numpy as np
import pandas as pd
import pytest

from regularization.assignment import AssignmentError, assign, mark, read_roster
from regularization.assignment.secret import class_key
from regularization.assignment.submissions import open_table, read_submission
from regularization.assignment.tasks import Task
from regularization.site.command import main
from regularization.tables import load_table, study
from tests.harness.students import SECRET, work

PREDICTED, CLAIM = "predicted price", "claimed error"


@pytest.fixture(scope="module")
def houses(course):
    """The place in the class of a student with the smallest table, and their task."""
    k = course.whose_target_is("price")[0]
    return k, Task.of(class_key(SECRET), course.roster.students[k].identity)


def slim(frame):
    return frame[["code", frame.columns[-1], CLAIM]]


def one_claim(frame, claim):
    return frame.assign(**{CLAIM: [""] * 3 + [claim] + [""] * (len(frame) - 4)})


SAVED = {
    "index.csv": lambda f, path: f.to_csv(path),
    "semicolons.csv": lambda f, path: f.to_csv(path, sep=";", decimal=",", index=False),
    "quoted commas.csv": lambda f, path: slim(f).to_csv(path, decimal=",", index=False),
    "tabs.TXT": lambda f, path: slim(f).to_csv(path, sep="\t", index=False),
    "book.xlsx": lambda f, path: f.to_excel(path, index=False, startrow=2, startcol=1),
    "sorted.csv": lambda f, path: f.sort_values(PREDICTED).to_csv(path, index=False),
    "one claim.csv": lambda f, path: one_claim(slim(f), f[CLAIM][0]).to_csv(path, index=False),
    "exponents.csv": lambda f, path: slim(f).to_csv(path, index=False, float_format="%.18e"),
    "no codes.csv": lambda f, path: f[[PREDICTED, CLAIM]].to_csv(path, index=False),
    "target.csv": lambda f, path: f.rename(columns={PREDICTED: "Price"}).to_csv(path),
    "own words.csv": lambda f, path: slim(f).to_csv(path, index=False, header=["ID", "y", "RMSE"]),
    "lower.csv": lambda f, path: f.assign(code=f["code"].str.lower())[::-1].to_csv(path),
    "title.csv": lambda f, path: path.write_text("My answers\n\n" + slim(f).to_csv(index=False)),
}


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.slow
def test_a_file_gives_the_same_answers_however_it_was_saved(course, houses, pile, name):
    frame = course.work(houses[0]).round(3)  # with three decimals, a comma could mark thousands
    SAVED[name](frame, pile / name)
    read = read_submission(open_table(pile / name), houses[1])
    assert read.predictions == pytest.approx(frame[PREDICTED].to_numpy())
    assert read.claim == pytest.approx(frame[CLAIM][0])


def with_cell(frame, text):
    return frame.assign(**{PREDICTED: [text, *frame[PREDICTED][1:]]})


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda f: f[3:], "lacks 3 of the 200 rows"),
        (lambda f: pd.concat([f, f[:1]]), "repeats 1 of the 200 rows"),
        (lambda f: f.drop(columns="code")[1:], "199 rows in place of 200"),
        (lambda f: f.assign(code=f["code"].str[::-1]), "not those of the rows to predict"),
        (lambda f: f.drop(columns=PREDICTED), 'no filled column headed "predicted price"'),
        (lambda f: f.assign(y_pred=1), "several columns.*y_pred"),
        (lambda f: with_cell(f, np.nan), "Row 2 .* has nothing under"),
        (lambda f: with_cell(f, np.inf), "Row 2 .*inf"),
        (lambda f: with_cell(f, 1e200), r"Row 2 .*1e\+200"),
        (lambda f: with_cell(f, "=A1*2"), "Row 2 .*=A1"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(course, houses, pile, spoil, message):
    spoil(course.work(houses[0])).to_csv(pile / "a.csv", index=False)
    with pytest.raises(AssignmentError, match=message):
        read_submission(open_table(pile / "a.csv"), houses[1])


@pytest.mark.parametrize(
    ("claim", "note"),
    [("", "No error is claimed"), (-3, "0 or more"), (range(200), "one number"), ("5%", "5%")],
)
def test_a_faulty_claim_leaves_the_predictions_to_be_marked(course, houses, pile, claim, note):
    course.work(houses[0]).assign(**{CLAIM: claim}).to_csv(pile / "a.csv", index=False)
    read = read_submission(open_table(pile / "a.csv"), houses[1])
    assert read.claim is None
    assert note in read.notes[0]


@pytest.mark.parametrize("style", [{}, {"sep": ";", "decimal": ","}])
def test_what_a_study_saves_can_be_handed_in(course, houses, pile, marked, tmp_path, style):
    k, handout = houses[0], course.handouts[houses[0]]
    new = one_claim(pd.read_csv(handout / "to-predict.csv"), "35")
    new.to_csv(tmp_path / "new.csv", index=False, **style)
    table = load_table(handout / "table.csv", target="price", leave_out=["fee"])
    study(table).predict(tmp_path / "new.csv").save(pile / "predictions.csv")
    line = marked().iloc[k]
    assert (line["status"], line["mark"], line["claimed"]) == ("marked", "100", "35.0")


@pytest.mark.slow
def test_each_odd_submission_gets_its_own_line_and_stops_nothing(course, pile, marked, tmp_path):
    moodle = pile / "Student0 Example_1003_assignsubmission_file"  # that number is Moodle's own
    shutil.copytree(course.handouts[0], moodle)
    (moodle / "run.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    course.work(0).to_csv(moodle / "answers.csv")
    course.work(0).to_csv(pile / "examplestudent1_77_88_answers.csv")
    course.work(2)[::-1].to_csv(pile / "final (2).csv")
    pasted = slim(course.work(3))
    pasted.iloc[:, 1] = course.work(2).iloc[:, -1]
    pasted.to_csv(pile / "mine.csv")
    (pile / "1004.xlsx").write_bytes(b"PK\3\4 cut short")
    course.work(5).to_csv(pile / "first try.csv")
    course.work(5).assign(**{CLAIM: 1}).to_csv(pile / "second try.csv")
    (pile / "1006.csv").symlink_to(course.list)
    course.work(7).to_csv(pile / "once.csv")
    course.work(7).to_csv(pile / "twice.csv", sep=";")
    (pile / "essay.pdf").write_bytes(b"%PDF")
    (pile / ".DS_Store").write_bytes(b"\0")

    book = marked()
    assert book["status"].tolist() == [
        *("marked", "another's rows", "marked, to check", "marked, to check"),
        *("unreadable", "several files", "missing", "marked", "unmatched"),
    ]
    assert (book["mark"] != "").tolist() == book["status"].str.startswith("marked").tolist()
    assert int(book["mark"][2]) > 80 > 10 > int(book["for predictions"][3])
    assert "Student0" in book["notes"][1]
    assert "another order" in book["notes"][2]
    assert "Student2" in book["notes"][3]
    assert not (tmp_path / "ran").exists()
    for student in course.roster.students:
        letter = (tmp_path / f"marks/feedback/{student.folder}.txt").read_text("utf-8")
        assert letter.count("Student") == 1  # so it names nobody else


def test_the_command_names_the_trap_and_keeps_names_as_text(tmp_path, pile, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("id;name\n0042;=SUM(A1)\n43;@Zoë\n", encoding="utf-8")
    roster = read_roster(tmp_path / "class.csv")
    assign(roster, SECRET, tmp_path / "handouts")
    work(tmp_path / "handouts" / roster.students[0].folder, is_careful=False).to_csv(
        pile / "-a.csv"
    )
    monkeypatch.setattr("sys.stdin", io.StringIO(SECRET))
    main(["mark", "class.csv", "pile", "marks"])
    assert "1  marked\n    1  missing" in capsys.readouterr().out
    book = pd.read_csv("marks/gradebook.csv", sep=";", decimal=",", dtype={"id": str})
    assert book[["id", "name", "file"]].iloc[0].tolist() == ["0042", "'=SUM(A1)", "'-a.csv"]
    assert (book["name"][1], book["fell in"][0]) == ("'@Zoë", "likely")
    assert book["error"][0] > book["claimed"][0]
    letter = " ".join(next(tmp_path.glob("marks/feedback/*0042*")).read_text("utf-8").split())
    assert "A likely cause is" in letter
    assert f"The trap in your table was {book['trap'][0]}." in letter


def test_a_wrong_secret_or_a_full_folder_writes_nothing(course, pile, tmp_path):
    course.work(0).to_csv(pile / "1000.csv")
    with pytest.raises(AssignmentError, match="Give the same secret"):
        mark(course.roster, SECRET + "!", pile, tmp_path / "marks")
    with pytest.raises(AssignmentError, match="is not empty"):
        mark(course.roster, SECRET, pile, pile)
    with pytest.raises(AssignmentError, match="unpack it"):
        mark(course.roster, SECRET, pile / "1000.csv", tmp_path / "marks")
    assert [path.name for path in tmp_path.rglob("*")] == ["pile", "1000.csv"]


def test_a_student_whose_name_is_their_id_is_named_once(pile, tmp_path):
    (tmp_path / "class.csv").write_text("name\nAda Lovelace\nAlan Turing\n")
    mark(read_roster(tmp_path / "class.csv"), SECRET, pile, tmp_path / "marks")
    letter = (tmp_path / "marks/feedback/for_ada-lovelace.txt").read_text("utf-8")
    assert letter.splitlines()[0] == "Feedback for Ada Lovelace"
