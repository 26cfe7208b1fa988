// From the first paint to the first line of Python. See docs/hosting.md for the whole sequence.
import { createCamera } from "./camera.js";
import { DownloadError, downloadAll, locate, request, singleFile } from "./downloads.js";
import { startPython } from "./interpreter.js";
import { defineLand } from "./land.js";
import { unpack } from "./launch.js";
import { keepOffline, update } from "./offline.js";
import { patch } from "./patch.js";
import release from "./release.js";
import { blameSnapshot, dropSnapshot, trustSnapshot } from "./snapshot.js";
import { showSplash } from "./splash.js";

/** Resolves once the game takes input. */
function ready() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve();
    });
    observer.observe(document.documentElement, { attributeFilter: ["data-ready"] });
  });
}

/** The rows of a QR code, with 1 for dark. The encoder loads when it is first needed. */
async function qrCode(text) {
  const { generate } = await import(await locate(release.qr));
  return generate(text).toString({ on: "1", off: "0", lf: " ", pad: 0 });
}

/** `done` hears the language again, and its bytes if they came. */
function fetchCatalogue(language, done) {
  const fetched = request(release.catalogues[language].path).then(unpack);
  fetched.then((bytes) => done(language, bytes), () => done(language));
}

/** Now and then WebKit traps in a start that works the next time. */
function isFluke(error) {
  return error instanceof WebAssembly.RuntimeError && performance.getEntriesByType("navigation")[0].type !== "reload";
}

async function boot() {
  const splash = showSplash();
  if (typeof DecompressionStream !== "function") return splash.fail("outdated");
  if (typeof WebAssembly !== "object") return splash.fail("unsupported");
  defineLand();
  try {
    if (!(await splash.styled())) throw new DownloadError("The style sheet is missing");
    const [{ language }, licences] = [splash, await locate("licences.txt")];
    const forPython = { createCamera, dropSnapshot, fetchCatalogue, patch, qrCode, update, singleFile, licences };
    window.dorfromantik = { ...forPython, catalogue: undefined };
    const downloads = downloadAll(language, splash.progress, splash.stall);
    const prepare = async () => {
      const response = await downloads.responses.get("catalogue");
      if (response) window.dorfromantik.catalogue = { language, bytes: await unpack(response.clone()) };
      await splash.painted();
    };
    await Promise.all([ready(), startPython(downloads, prepare)]);
    await trustSnapshot();
    if (!singleFile) await keepOffline(downloads.responses);
    downloads.responses.clear();
  } catch (error) {
    console.error(error);
    if ((await blameSnapshot()) || isFluke(error)) location.reload();
    else if (error instanceof DownloadError) splash.fail("download");
    else if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) splash.fail("outdated", error);
    else splash.fail("crashed", error);
  }
}

boot();
