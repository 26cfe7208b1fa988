// From the first paint to the first line of Python. See docs/hosting.md for the whole sequence.
import { createCamera } from "./camera.js";
import { DownloadError, downloadAll, locate, singleFile } from "./downloads.js";
import { startPython } from "./interpreter.js";
import { keepOffline, update } from "./offline.js";
import release from "./release.js";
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

async function boot() {
  const splash = showSplash();
  if (typeof DecompressionStream !== "function") return splash.fail("outdated");
  if (typeof WebAssembly !== "object") return splash.fail("unsupported");
  try {
    if (!(await splash.styled())) throw new DownloadError("The style sheet is missing");
    window.dorfromantik = { createCamera, qrCode, update, singleFile, licences: await locate("licences.txt") };
    const downloads = downloadAll(splash.progress, splash.stall);
    await Promise.all([ready(), startPython(downloads, splash.painted)]);
    if (!singleFile) await keepOffline(downloads.responses);
    downloads.responses.clear();
  } catch (error) {
    console.error(error);
    if (error instanceof DownloadError) splash.fail("download");
    else if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) splash.fail("outdated", error);
    else splash.fail("crashed", error);
  }
}

boot();
