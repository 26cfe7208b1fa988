"""All the files of one release.

Whatever the page loads has a hash in its path, so no cache can mix two releases, and the large runtime
keeps its address from one release to the next.
"""

import base64
import fnmatch
import hashlib
import json

from game.site import bytecode, cache, licences, modules, page, pictures, runtime, single
from game.site.places import WEB, Files, read
from game.text import LANGUAGES

#: What the loading screen waits for, by the names that ``interpreter.js`` uses.
_FILES = {"wasm": "*.wasm", "library": "library-*", "game": "*/game.bin", "main": "*/main.py"}
_MODULES = {
    "loader": "*/pyodide.mjs",
    "engine": "*/pyodide.asm.mjs",
    "pyscript": "*/core.js",
    "plugin": "*/error-*.js",  # PyScript loads it even when it is turned off, and hangs if that fails.
}

#: Fetched only by programs that show a link, and while the game is being installed as an app.
_NOT_CACHED = "*.png"


def assemble(quick: bool = False, address: str = "") -> Files:
    """`quick` leaves out the single file and the PNGs. `address` is the site's, and ends in a slash."""
    sources = modules.with_pyscript(modules.for_browser(modules.project()), runtime.pyscript_package())
    vendor = runtime.files() | page.fonts()
    vendor_folder = f"runtime-{_hash(vendor)}"
    library = bytecode.library_archive(sources)

    shared = _inside(vendor_folder, vendor) | pictures.for_site(quick)
    shared[f"library-{cache.digest(library)[:12]}.bin"] = library
    shared["licences.txt"] = licences.notices()
    shared["manifest.webmanifest"] = page.manifest(pictures.manifest_icons(shared))

    app = {path.name: read(path).encode() for path in [*sorted(WEB.glob("js/*.js")), WEB / "main.py"]}
    app["game.bin"] = bytecode.game_archive(sources)
    app |= {f"{language}.bin": content for language, content in bytecode.catalogues().items()}
    app["qr.mjs"] = runtime.qr_encoder()
    app["landscape.svg"] = pictures.landscape()
    app["style.css"] = page.style_sheet(lambda font: f"../{vendor_folder}/{font}").encode()

    def named(release: str) -> Files:
        site = shared | _inside(f"app-{release}", app)
        site[f"app-{release}/release.js"] = _facts(release, vendor_folder, site)
        site["index.html"] = _index(f"app-{release}", vendor_folder, site, address)
        return site | {"sw.js": _worker(release, site)}

    release = _hash(named(""))  # A release holds its own name, so that is the hash of the nameless one.
    site = named(release)
    return site if quick else site | {"dorfromantik.html": single.html(site, f"app-{release}")}


def _facts(release: str, vendor: str, site: Files) -> bytes:
    """``release.js``: what the page's scripts need to know of this build."""

    def described(patterns: dict[str, str]) -> dict[str, object]:
        paths = {name: fnmatch.filter(site, pattern)[0] for name, pattern in patterns.items()}
        return {name: {"path": path, "size": len(site[path])} for name, path in paths.items()}

    facts = {
        "id": release,
        "runtime": vendor,
        "pyodide": runtime.version(),
        "lock": runtime.lock(),
        "landscape": f"app-{release}/landscape.svg",
        "qr": f"app-{release}/qr.mjs",
        "files": described(_FILES),
        "modules": described(_MODULES),
        "catalogues": described({code: f"*/{code}.bin" for code in LANGUAGES if code != "en"}),
        "text": page.texts(),
    }
    return f"export default {json.dumps(facts)};\n".encode()


def _worker(release: str, site: Files) -> bytes:
    facts = {"id": release, "files": _checksums(site)}
    return f"const RELEASE = {json.dumps(facts)};\n{read(WEB / 'sw.js')}".encode()


def _index(app: str, vendor: str, site: Files, address: str) -> bytes:
    """Modules are all named up front, or the browser would find them one round trip after another."""
    ours = [path for path in fnmatch.filter(site, f"{app}/*.js") if not path.endswith("-worker.js")]
    theirs = [path for path in site if path.startswith(f"{vendor}/") and path.endswith("js")]
    head = [
        f'<link rel="stylesheet" href="{app}/style.css">',
        f'<script type="module" src="{app}/boot.js"></script>',
        *(f'<link rel="modulepreload" href="{path}">' for path in ours),
        *(f'<link rel="modulepreload" href="{path}" fetchpriority="low">' for path in theirs),
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="icon" href="icon.svg" type="image/svg+xml">',
        *(['<link rel="apple-touch-icon" href="icon-apple.png">'] if "icon-apple.png" in site else []),
        *page.link_preview(site, address),
    ]
    to_start = [path for path in site if path.startswith((app, vendor, "library-"))]
    return page.html(app, page.policy(), head, [], to_start)


def _checksums(site: Files) -> dict[str, str]:
    """The page goes by its folder's address, because some hosts redirect ``index.html`` there."""
    return {
        "./" if path == "index.html" else path: base64.b64encode(hashlib.sha256(content).digest()).decode()
        for path, content in sorted(site.items())
        if not fnmatch.fnmatch(path, _NOT_CACHED)
    }


def _inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _hash(files: Files) -> str:
    return cache.digest(*(part for item in sorted(files.items()) for part in item))[:12]
