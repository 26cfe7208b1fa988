import os
import socket
import sys

import pytest

from game.site import play
from game.site.command import main
from game.site.places import ROOT
from tests.checkout import build, contents, copy_checkout, differences
from tests.site.serving import fetch, serving


def test_two_builds_are_the_same_bytes(site, tmp_path):
    done = build(
        ROOT, "--out", tmp_path / "again", env=os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    )
    assert done.returncode == 0, done.stderr
    assert differences(contents(site), contents(tmp_path / "again")) == []


def test_a_failed_build_names_the_cause_and_leaves_the_previous_output_whole(tmp_path):
    checkout = copy_checkout(tmp_path, with_cache=True)
    assert build(checkout, "--quick").returncode == 0
    before = contents(checkout / "dist")
    (checkout / "web/shell/main.py").write_text("def start(:")
    done = build(checkout, "--quick")
    assert done.returncode == 1
    assert done.stderr.startswith("shell/main.py, line 1")
    assert differences(before, contents(checkout / "dist")) == []


@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({}, "node was not found"),
        ({"node": "echo v22.1.0"}, "npm was not found"),
        ({"node": "echo v18.19.0", "npm": "exit 0"}, "This is Node.js v18.19.0"),
        ({"node": "echo v22.1.0", "npm": "echo ENOTFOUND >&2; exit 1"}, "Is the network up?\nENOTFOUND"),
    ],
)
def test_a_missing_prerequisite_is_named_plainly(tmp_path, programs, message):
    checkout = copy_checkout(tmp_path, with_cache=False)
    (tmp_path / "bin").mkdir()
    for name, script in programs.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    done = build(checkout, env={"PATH": str(tmp_path / "bin")})
    assert done.returncode == 1
    assert message in done.stderr
    assert "Traceback" not in done.stderr
    assert not (checkout / "dist").exists()


def test_serve_builds_the_site_and_labels_its_files(tmp_path):
    with serving(
        sys.executable, ROOT / "build.py", "--serve", "--quick", "--out", tmp_path / "out"
    ) as address:
        assert fetch(address).read() == (tmp_path / "out/index.html").read_bytes()
        for pattern, kind in {"*.wasm": "application/wasm", "*.mjs": "text/javascript"}.items():
            path = next((tmp_path / "out").rglob(pattern)).relative_to(tmp_path / "out")
            with fetch(address + path.as_posix()) as response:
                assert response.headers["Content-Type"] == kind


def test_a_taken_port_is_reported_and_no_other_is_chosen(capsys):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        assert play(port, open_browser=False) == 1
    assert f"Port {port} is taken" in capsys.readouterr().err


def test_a_number_that_is_no_port_is_refused(capsys):
    assert main(["--serve", "--port", "70000"]) == 1
    assert "no port 70000" in capsys.readouterr().err
