// Starts Pyodide without waiting for PyScript, and is then the interpreter that PyScript's config names.
import { DownloadError, singleFile } from "./downloads.js";
import { launch, standIn, unpack } from "./launch.js";
import release from "./release.js";
import { readSnapshot } from "./snapshot.js";

let pyodide;

// The two names that PyScript expects of an interpreter module.
export const version = release.pyodide;
export const loadPyodide = () => pyodide.catch(() => new Promise(() => {})); // A failure is ours to report.

/** PyScript opens a database for packages. We use none, and where storage is blocked it would never start. */
function emptyDatabase() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  return { open: () => answer({ transaction: () => ({ objectStore: () => store }), close() {} }) };
}

function compile(response) {
  // Only the original response lets the browser cache its machine code, but a host may mislabel it.
  const type = "application/wasm";
  const labelled = response.headers.get("Content-Type") === type;
  const headers = { "Content-Type": type };
  return WebAssembly.compileStreaming(labelled ? response : new Response(response.body, { headers }));
}

async function startPyodide(response, modules, before) {
  const [module, library, game, loader, engine, snapshot] = await Promise.all([
    response("wasm").then(compile),
    response("library").then(unpack),
    response("game").then(unpack),
    modules.loader,
    modules.engine,
    singleFile ? undefined : readSnapshot(),
  ]);
  await before();
  return launch(document.baseURI, { module, library, game, loader, engine }, { _loadSnapshot: snapshot });
}

/** Resolves when PyScript has run main.py. */
async function runPyScript(response, modules) {
  const restoreDatabase = standIn(window, "indexedDB", emptyDatabase());
  const { hooks } = await modules.pyscript;
  hooks.worker.onBeforeRunAsync.clear(); // We use no worker, and this hook would need 'unsafe-eval'.
  return new Promise((resolve, reject) => {
    addEventListener("py:done", resolve, { once: true });
    hooks.main.onReady.add(({ interpreter, io }) => {
      restoreDatabase();
      // PyScript writes its package into the working folder as source. Ours is the same, compiled.
      interpreter.pyimport("sys").path.remove("");
      io.stderr = reject; // Where PyScript sends an exception.
      const restoreFetch = standIn(window, "fetch", () => {
        restoreFetch();
        return response("main");
      });
    });
  });
}

/** `before` resolves once the page is ready for Python to take the thread. */
export async function startPython({ responses, modules, finished }, before) {
  const response = async (name) => (await responses.get(name)).clone();
  pyodide = startPyodide(response, modules, before);
  try {
    await Promise.all([finished, pyodide, runPyScript(response, modules)]);
  } catch (error) {
    // A file that was cut short is the cause of whatever tripped over it.
    if (!(error instanceof DownloadError)) await finished;
    throw error;
  }
}
