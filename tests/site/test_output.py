from pathlib import Path

import pytest

from game.site import SiteError, output
from tests.checkout import contents

OLD = {"index.html": b"old", "app-1/boot.js": b"old"}
NEW = {"index.html": b"new", "app-2/boot.js": b"new"}


@pytest.fixture
def out(tmp_path):
    output.replace(tmp_path / "out", OLD)
    return tmp_path / "out"


def test_a_build_replaces_an_earlier_one_and_leaves_nothing_behind(out):
    (out / ".DS_Store").write_text("")
    output.replace(out, NEW)
    assert contents(out).keys() == {*NEW, output.RECEIPT}
    assert (out / "index.html").read_bytes() == b"new"
    assert list(out.parent.iterdir()) == [out]


def test_an_empty_folder_may_be_built_into(tmp_path):
    output.replace(tmp_path, NEW)
    assert (tmp_path / "app-2/boot.js").read_bytes() == b"new"


def test_a_link_to_a_site_stays_a_link(out):
    link = out.with_name("link")
    link.symlink_to(out)
    output.replace(link, NEW)
    assert link.is_symlink()
    assert (out / "index.html").read_bytes() == b"new"


@pytest.mark.parametrize("receipt", [None, "", "[]", "{}", '{"maker": "other", "files": ["index.html"]}'])
def test_somebody_elses_site_is_left_alone(tmp_path, receipt):
    (tmp_path / "index.html").write_text("mine")
    if receipt is not None:
        (tmp_path / output.RECEIPT).write_text(receipt)
    before = contents(tmp_path)
    with pytest.raises(SiteError, match="left alone"):
        output.replace(tmp_path, NEW)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["CNAME", "app-1/notes.txt"])
def test_a_file_that_somebody_added_to_a_built_site_is_not_deleted(out, name):
    (out / name).write_text("mine")
    with pytest.raises(SiteError, match=name):
        output.replace(out, NEW)
    assert (out / name).read_text() == "mine"


def test_a_file_is_no_place_for_a_site(out):
    with pytest.raises(SiteError, match="is a file"):
        output.check(out / "index.html")


@pytest.mark.parametrize("step", ["write_bytes", "rename"])
@pytest.mark.parametrize("failing_call", [1, 2])
def test_a_failure_at_any_step_of_writing_leaves_the_old_site_whole(out, monkeypatch, step, failing_call):
    before, real, calls = contents(out), getattr(Path, step), []

    def fail_once(*arguments):
        calls.append(arguments)
        if len(calls) == failing_call:
            raise OSError("No space left on device")
        return real(*arguments)

    monkeypatch.setattr(Path, step, fail_once)
    with pytest.raises(OSError, match="No space"):
        output.replace(out, NEW)
    assert contents(out) == before
    assert list(out.parent.iterdir()) == [out]
