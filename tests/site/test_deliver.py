import errno
from pathlib import Path

import pytest

from regularization.site import standalone
from regularization.site.command import main
from regularization.site.deliver import RECORD, deliver
from regularization.site.errors import SiteError
from regularization.site.labs import copy_new, learner_files


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != RECORD]
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


def test_a_rebuild_replaces_its_own_files_and_leaves_the_users(tmp_path):
    out = put(tmp_path / "out", {"notes.txt": "mine"})
    deliver(put(tmp_path / "a", {"index.html": "1", "old.html": "1", "x/edited.html": "1"}), out)
    put(out, {"x/edited.html": "mine now"})
    deliver(put(tmp_path / "b", {"index.html": "2"}), out)
    assert contents(out) == {"notes.txt": "mine", "x/edited.html": "mine now", "index.html": "2"}


@pytest.mark.parametrize("mine", ["index.html", "labs", "index.html/inside.txt"])
def test_a_users_file_in_the_way_stops_everything(tmp_path, mine):
    out = put(tmp_path / "out", {mine: "mine"})
    with pytest.raises(SiteError, match="Nothing was changed"):
        deliver(put(tmp_path / "a", {"a.html": "1", "index.html": "1", "labs/b.html": "1"}), out)
    assert contents(out) == {mine: "mine"}


def test_a_built_page_that_the_user_edited_is_not_overwritten(tmp_path):
    site, out = put(tmp_path / "a", {"index.html": "1"}), tmp_path / "out"
    deliver(site, out)
    put(out, {"index.html": "edited"})
    with pytest.raises(SiteError, match=r"index\.html"):
        deliver(site, out)
    assert contents(out) == {"index.html": "edited"}


def test_the_labs_command_keeps_a_learners_work_and_restores_what_is_missing(tmp_path, capsys):
    mine = dict.fromkeys(learner_files(), '{"my": "work"}') | {"building-blocks.ipynb": '{"cut'}
    del mine["your-data.ipynb"]
    main(["labs", str(put(tmp_path, mine))])
    assert contents(tmp_path).items() > mine.items()
    assert (tmp_path / "your-data.ipynb").exists()
    said = capsys.readouterr().out
    assert "kept    cost-and-gradient.ipynb (yours" in said
    assert "kept    building-blocks.ipynb (it is damaged" in said


@pytest.mark.parametrize("command", ["site", "labs"])
def test_a_file_given_as_the_folder_is_refused(tmp_path, command):
    put(tmp_path, {"notes.txt": "mine"})
    with pytest.raises(SiteError, match="is a file"):
        main([command, str(tmp_path / "notes.txt")])


def test_a_failed_write_leaves_no_part_of_a_notebook(tmp_path, monkeypatch):
    def fill_the_disk(path, content):
        path.write_text("{")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(SiteError, match="No space left"):
        main(["labs", str(tmp_path)])
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_appears_while_its_copy_is_being_made_is_kept(tmp_path):
    def make():
        put(tmp_path, {"a.ipynb": "mine"})
        return b"fresh"

    assert not copy_new(tmp_path / "a.ipynb", make)
    assert contents(tmp_path) == {"a.ipynb": "mine"}


@pytest.mark.parametrize("mine", ["index.html", "lessons", "static", "search-index.json", RECORD])
def test_the_site_command_refuses_a_folder_before_it_builds(tmp_path, monkeypatch, mine):
    monkeypatch.setattr(standalone, "unpack", lambda _: pytest.fail("The build began."))
    put(tmp_path, {mine: "mine"})
    with pytest.raises(SiteError, match=r"files of yours|is damaged"):
        main(["site", str(tmp_path)])


def test_ctrl_c_ends_the_command_without_a_traceback(tmp_path, monkeypatch):
    def interrupt(project):
        raise KeyboardInterrupt

    monkeypatch.setattr(standalone, "unpack", interrupt)
    with pytest.raises(SystemExit) as ending:
        main(["site", str(tmp_path)])
    assert ending.value.code == 130
