"""Marking a class: a line in the gradebook and a file of feedback for every student."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ..tables import Listing
from .errors import AssignmentError
from .feedback import feedback
from .handouts import as_text, write_new
from .pile import HandIn, sort_pile
from .roster import Roster, Student
from .scores import Score
from .secret import class_key
from .submissions import Submission
from .tasks import Task
from .traps import TO_PREDICT

GRADEBOOK, FEEDBACK = "gradebook.csv", "feedback"
WHO = ["id", "name", "status"]
MARKS = ["mark", "for predictions", "for honesty", "error", "claimed", "careful error", "fell in"]
FEW_VALUES = TO_PREDICT // 10  # with no more, two may agree by chance, as on one constant


@dataclass
class Entry:
    """One line of the gradebook. A file that is nobody's has no student."""

    student: Student | None
    status: str
    files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # which the student sees too
    private_notes: list[str] = field(default_factory=list)  # which may name another student
    score: Score | None = None


def mark(roster: Roster, secret: str, submissions: Path, folder: Path) -> Counter[str]:
    """Write the gradebook and the feedback into a new folder, and count each status."""
    if not submissions.is_dir():
        raise AssignmentError(f"{submissions} is not a folder. If it is an archive, unpack it.")
    if folder.exists() and any(folder.iterdir()):
        raise AssignmentError(f"{folder} is not empty, and is left as it is. Name a new folder.")
    key = class_key(secret)
    tasks = {student: Task.of(key, student.identity) for student in roster.students}
    pile = sort_pile(submissions, tasks)
    _require_known_codes([hand_in for files in pile.values() for hand_in in files])
    entries = [_entry(student, task, pile.get(student, [])) for student, task in tasks.items()]
    _flag_shared_predictions(entries)
    for stray in pile.get(None, []):
        entries.append(Entry(None, "unmatched", [stray.name], [str(stray.outcome)]))

    for entry in entries:
        if entry.student:
            letter = _letter(entry.student, entry)
            write_new(folder / FEEDBACK / f"{entry.student.folder}.txt", letter)
    rows = [_line(entry, tasks[entry.student] if entry.student else None) for entry in entries]
    header = [*WHO, *MARKS, "trap", "file", "notes"]
    decimal = "," if roster.separator == ";" else "."
    listing = Listing(header, rows, separator=roster.separator, decimal=decimal)
    write_new(folder / GRADEBOOK, listing.csv())
    return Counter(entry.status for entry in entries)


def _require_known_codes(hand_ins: list[HandIn]) -> None:
    """With another secret every table is another, and every mark would be wrong."""
    tables = [hand_in for hand_in in hand_ins if hand_in.is_table]
    if tables and not any(hand_in.rows_of for hand_in in tables):
        raise AssignmentError(
            "No file holds the codes of any student's rows, so nothing was marked. Give the same "
            "secret and ids as for `assign`, with the same version of the package. To check a "
            "secret, give it to `assign` with the folder of handouts."
        )


def _entry(student: Student, task: Task, hand_ins: list[HandIn]) -> Entry:
    if not hand_ins:
        return Entry(student, "missing", notes=["No file was found."])
    usable = {f.name: f.outcome for f in hand_ins if isinstance(f.outcome, Submission)}
    if not usable:
        return _unmarked(student, hand_ins)
    if len({(s.predictions.tobytes(), s.claim) for s in usable.values()}) > 1:
        note = "Several files hold different answers, and none was preferred."
        return Entry(student, "several files", list(usable), [note])

    submission = next(iter(usable.values()))
    entry = Entry(student, "marked", list(usable), submission.notes)
    entry.score = Score.of(task, submission)
    if len(usable) > 1:
        entry.private_notes.append("These files hold the same answer, which was marked once.")
    for other in hand_ins:
        if other.rows_of not in (None, student):
            entry.status = "marked, to check"
            entry.private_notes.append(_whose_rows(other))
    return entry


def _unmarked(student: Student, hand_ins: list[HandIn]) -> Entry:
    """The entry for files of which none can be marked, with each one's reason."""
    copies = [f for f in hand_ins if f.rows_of not in (None, student)]
    faulty = copies or hand_ins
    status = "another's rows" if copies else "unreadable"
    names, reasons = [f.name for f in faulty], [str(f.outcome) for f in faulty]
    return Entry(student, status, names, reasons, list(map(_whose_rows, copies)))


def _whose_rows(hand_in: HandIn) -> str:
    assert hand_in.rows_of is not None
    return f"{hand_in.name} has the rows of {_called(hand_in.rows_of)}."


def _flag_shared_predictions(entries: list[Entry]) -> None:
    """No two students have one table, so the same numbers under other codes are no accident."""
    alike = defaultdict(list)
    for entry in entries:
        if entry.student and entry.score:
            numbers = np.sort(entry.score.given.predictions)
            if len(np.unique(numbers)) > FEW_VALUES:
                alike[numbers.round(2).tobytes()].append((entry.student, entry))
    for group in (group for group in alike.values() if len(group) > 1):
        for student, entry in group:
            others = " and ".join(_called(other) for other, _ in group if other != student)
            entry.status = "marked, to check"
            entry.private_notes.append(
                f"The predictions are the same numbers as those of {others}."
            )


def _called(student: Student) -> str:
    if student.name in ("", student.id):
        return student.id
    return f"{student.name} ({student.id})"


def _letter(student: Student, entry: Entry) -> bytes:
    body = feedback(entry.score) if entry.score else ["Your work could not be marked."]
    return as_text([f"Feedback for {_called(student)}", *body, *entry.notes])


def _line(entry: Entry, task: Task | None) -> list[object]:
    """Work that was not marked has empty marks, since whether it gets 0 is for the teacher."""
    who = [entry.student.id, entry.student.name] if entry.student else ["", ""]
    marks = _marks(entry.score) if entry.score else [""] * len(MARKS)
    trap, notes = task.trap.name if task else "", " ".join(entry.notes + entry.private_notes)
    return [*who, entry.status, *marks, trap, " | ".join(entry.files), notes]


def _marks(score: Score) -> list[object]:
    errors = (score.error, score.given.claim, score.careful_error)
    fell_in = score.predicts_like_naive or score.claims_like_naive
    return [
        *(score.total, score.for_predictions, score.for_honesty),
        *("" if error is None else round(error, 2) for error in errors),
        "likely" if fell_in else "",
    ]
