"""All the files of one release.

Whatever the page loads has a hash in its path, so no cache can mix two releases, and the large runtime
keeps its address from one release to the next.
"""

import base64
import hashlib
import json

from game.site import bytecode, cache, licences, modules, page, pictures, runtime, single
from game.site.places import WEB, Files, read

#: Fetched only by those who ask for them.
NOT_CACHED = ("dorfromantik.html", "preview.png")


def assemble(quick: bool = False, address: str = "") -> Files:
    """`quick` leaves out the single file and the PNG pictures. `address` is where the site will be hosted."""
    sources = modules.with_pyscript(modules.for_browser(modules.project()), runtime.pyscript_package())
    vendor = runtime.files() | page.fonts()
    vendor_folder = f"runtime-{_hash(vendor)}"
    library = bytecode.library_archive(sources)
    library_path = f"library-{cache.digest(library)[:12]}.bin"

    app = {path.name: read(path).encode() for path in [*sorted(WEB.glob("js/*.js")), WEB / "main.py"]}
    app["game.bin"] = bytecode.game_archive(sources)
    app["landscape.svg"] = pictures.landscape()
    app["style.css"] = page.style_sheet(lambda font: f"../{vendor_folder}/{font}").encode()

    site = _inside(vendor_folder, vendor) | {library_path: library, "licences.txt": licences.notices()}
    site |= pictures.for_site(quick)
    site["manifest.webmanifest"] = page.manifest(pictures.manifest_icons(site))

    worker = read(WEB / "sw.js")
    recipe: list[str | bytes] = [
        worker,
        json.dumps(page.texts()),
        _index("", vendor_folder, app | site, address),
    ]
    release = cache.digest(_hash(app | site), *recipe)[:12]
    app_folder = f"app-{release}"
    site |= _inside(app_folder, app)

    downloads = {
        "wasm": f"{vendor_folder}/pyodide.asm.wasm",
        "library": library_path,
        "game": f"{app_folder}/game.bin",
        "main": f"{app_folder}/main.py",
    }
    facts = {
        "id": release,
        "runtime": vendor_folder,
        "errorPlugin": next(path for path in site if path.startswith(f"{vendor_folder}/error-")),
        "pyodide": runtime.version(),
        "lock": runtime.lock(),
        "landscape": f"{app_folder}/landscape.svg",
        "downloads": {name: {"path": path, "size": len(site[path])} for name, path in downloads.items()},
        "text": page.texts(),
    }
    site[f"{app_folder}/release.js"] = f"export default {json.dumps(facts)};\n".encode()
    if not quick:
        site["dorfromantik.html"] = single.html(site, app_folder)
    site["index.html"] = _index(app_folder, vendor_folder, site, address)
    site["sw.js"] = (
        f"const RELEASE = {json.dumps({'id': release, 'files': _checksums(site)})};\n{worker}".encode()
    )
    return site


def _index(app: str, vendor: str, site: Files, address: str) -> bytes:
    """Modules are all named up front, or the browser would find them one round trip after another."""
    ours = [path for path in site if path.startswith(f"{app}/") and path.endswith(".js")]
    theirs = [path for path in site if path.startswith(f"{vendor}/") and path.endswith("js")]
    head = [
        f'<link rel="stylesheet" href="{app}/style.css">',
        f'<script type="module" src="{app}/boot.js"></script>',
        *(f'<link rel="modulepreload" href="{path}">' for path in ours),
        *(f'<link rel="modulepreload" href="{path}" fetchpriority="low">' for path in theirs),
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="icon" href="icon.svg" type="image/svg+xml">',
        *(['<link rel="apple-touch-icon" href="icon-apple.png">'] if "icon-apple.png" in site else []),
        *page.link_preview(address),
    ]
    return page.html(app, page.policy(), head, [])


def _checksums(site: Files) -> dict[str, str]:
    """The page goes by its folder's address, because some hosts redirect ``index.html`` there."""
    return {
        "./" if path == "index.html" else path: base64.b64encode(hashlib.sha256(content).digest()).decode()
        for path, content in sorted(site.items())
        if path not in NOT_CACHED
    }


def _inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _hash(files: Files) -> str:
    return cache.digest(*(part for item in sorted(files.items()) for part in item))[:12]
