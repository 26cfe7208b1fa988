"""The build backend (PEP 517 and 660). The wheel holds the built site, so playing needs no Node."""

import base64
import hashlib
import io
import tarfile
import tomllib
import zipfile
from pathlib import Path
from typing import Any

from game.site.places import INSTALLED_SITE, ROOT, Files, read
from game.site.problem import SiteError
from game.site.release import assemble

_SOURCES = (
    "game/**/*.py",
    "web/*.*",
    "web/[!n]*/**/*.*",
    "build.py",
    "pyproject.toml",
    "README.md",
    "LICENSE*",
)
_WHEEL = "Wheel-Version: 1.0\nGenerator: game.site.wheel\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    try:
        site = assemble()
    except SiteError as problem:
        raise SystemExit(str(problem)) from None
    folder = INSTALLED_SITE.relative_to(ROOT).as_posix()
    files = _tree("game/**/*.py") | {f"{folder}/{name}": content for name, content in site.items()}
    return _write_wheel(Path(wheel_directory), files | {"game/py.typed": b""})


def build_editable(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    """It holds no site: ``dorfromantik play`` builds one from the checkout."""
    return _write_wheel(Path(wheel_directory), {"dorfromantik.pth": f"{ROOT}\n".encode()})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    name = f"{_stem()}.tar.gz"
    with tarfile.open(Path(sdist_directory, name), "w:gz") as archive:
        for path, content in (_tree(*_SOURCES) | {"PKG-INFO": _metadata()}).items():
            member = tarfile.TarInfo(f"{_stem()}/{path}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return name


def _write_wheel(folder: Path, files: Files) -> str:
    info = f"{_stem()}.dist-info"
    scripts = "".join(f"{name} = {target}\n" for name, target in _project()["scripts"].items())
    files = files | {f"{info}/licenses/{name}": text for name, text in _tree("LICENSE*").items()}
    files[f"{info}/METADATA"] = _metadata()
    files[f"{info}/WHEEL"] = _WHEEL.encode()
    files[f"{info}/entry_points.txt"] = f"[console_scripts]\n{scripts}".encode()
    record = [f"{path},sha256={_checksum(content)},{len(content)}\n" for path, content in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()

    name = f"{_stem()}-py3-none-any.whl"
    with zipfile.ZipFile(folder / name, "w") as archive:
        for path, content in files.items():
            member = zipfile.ZipInfo(path)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return name


def _metadata() -> bytes:
    project = _project()
    fields = {
        "Metadata-Version": "2.4",
        "Name": project["name"],
        "Version": project["version"],
        "Summary": project["description"],
        "License-Expression": project["license"],
        "Requires-Python": project["requires-python"],
        "Description-Content-Type": "text/markdown",
    }
    head = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return "\n".join([head, *map(read, ROOT.glob(project["readme"]))]).encode()


def _project() -> Any:
    return tomllib.loads(read(ROOT / "pyproject.toml"))["project"]


def _stem() -> str:
    return "{name}-{version}".format_map(_project())


def _tree(*patterns: str) -> Files:
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern) if path.suffix != ".pyc")
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths if path.is_file()}


def _checksum(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
