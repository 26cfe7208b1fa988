// Starts Pyodide without waiting for PyScript, and is then the interpreter that PyScript's config names.
import { DownloadError } from "./downloads.js";
import release from "./release.js";

let pyodide;

// The two names that PyScript expects of an interpreter module.
export const version = release.pyodide;
export const loadPyodide = () => pyodide.catch(() => new Promise(() => {})); // A failure is ours to report.

/** Replace a property, and return the function that puts it back. */
function standIn(object, name, value) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(object, name, original) : delete object[name]);
}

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

async function unpack(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function startPyodide(response, modules, painted) {
  const [module, library, game, loader, engine] = await Promise.all([
    response("wasm").then(compile),
    response("library").then(unpack),
    response("game").then(unpack),
    modules.loader,
    modules.engine,
  ]);
  await painted(); // From here on, Python has the thread to itself.
  return new Promise((resolve, reject) => {
    // Pyodide would fetch and compile all this again, and would hang, not fail, if it ran out of memory.
    const instantiate = (_, imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
    const undo = [
      standIn(WebAssembly, "instantiateStreaming", instantiate),
      standIn(window, "fetch", async (url) => new Response(String(url).endsWith(".zip") ? library : null)),
    ];
    loader
      .loadPyodide({
        indexURL: new URL(release.runtime, document.baseURI).href,
        createPyodideModule: engine.default,
        lockFileContents: release.lock,
        env: { PYTHONPATH: "/game.zip" },
        fsInit: (files) => files.writeFile("/game.zip", game, { canOwn: true }),
        stderr: console.error,
      })
      .finally(() => undo.forEach((restore) => restore()))
      .then(resolve, reject);
  });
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

export async function startPython({ responses, modules, finished }, painted) {
  const response = async (name) => (await responses.get(name)).clone();
  pyodide = startPyodide(response, modules, painted);
  try {
    await Promise.all([finished, pyodide, runPyScript(response, modules)]);
  } catch (error) {
    // A file that was cut short is the cause of whatever tripped over it.
    if (!(error instanceof DownloadError)) await finished;
    throw error;
  }
}
