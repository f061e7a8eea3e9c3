"""Nothing that a learner made is lost without their say. lost_work.js plays the learner."""

import shutil

import pytest

from regularization.site.deno import run_deno
from regularization.site.errors import SiteError
from tests.harness import ROOT

SEEDS, STEPS = 400, 60


def play(root):
    script = root / "tests/progress/lost_work.js"
    return run_deno(root, "run", "--quiet", "--no-config", script, str(SEEDS), str(STEPS))


@pytest.mark.slow
def test_no_random_sequence_of_actions_loses_work():
    assert play(ROOT) == f"{SEEDS} sequences lost nothing.\n"


@pytest.mark.parametrize(
    ("module", "right", "wrong"),
    [
        ("practice/work.js", "[version, ...this.#aside]", "[version]"),
        ("practice/work.js", "this.passed || fromAnotherTab", "this.passed"),
        ("progress/changes.js", "same(now, after)", "true"),
        ("progress/changes.js", "if (records.length) this", "this.#done = []; this"),
        ("progress/changes.js", "both.at + 1", "both.at"),
        ("progress/records.js", "if (!news.length) return", "return"),
        ("progress/storage.js", "merge(record, stored)", "record"),
    ],
)
def test_the_sequences_notice_a_rule_being_broken(tmp_path, module, right, wrong):
    for folder in ("assets/js", "tests/progress"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    path = tmp_path / "assets/js" / module
    path.write_text(path.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    with pytest.raises(SiteError, match=r"Seed \d+"):
        play(tmp_path)
