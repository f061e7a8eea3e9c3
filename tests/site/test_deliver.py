import pytest

from regularization.site.command import main
from regularization.site.deliver import RECORD, deliver
from regularization.site.errors import SiteError


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != RECORD]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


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
    put(tmp_path, {"cost-and-gradient.ipynb": "my work"})
    main(["labs", str(tmp_path)])
    assert (tmp_path / "cost-and-gradient.ipynb").read_text() == "my work"
    assert (tmp_path / "your-data.ipynb").exists()
    assert "kept    cost-and-gradient.ipynb" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["site", "labs"])
def test_a_file_given_as_the_folder_is_refused(tmp_path, command):
    put(tmp_path, {"notes.txt": "mine"})
    with pytest.raises(SiteError, match="is a file"):
        main([command, str(tmp_path / "notes.txt")])
