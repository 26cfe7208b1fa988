// Starts Pyodide from parts that are already here, in the page or in a worker.
import release from "./release.js";

/** Replace a property, and return the function that puts it back. */
export function standIn(object, name, value) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(object, name, original) : delete object[name]);
}

export async function unpack(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export function launch(site, { module, library, game, loader, engine }, options) {
  return new Promise((resolve, reject) => {
    // Pyodide would fetch and compile all this again, and would hang, not fail, if it ran out of memory.
    const instantiate = (_, imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
    const undo = [
      standIn(WebAssembly, "instantiateStreaming", instantiate),
      standIn(globalThis, "fetch", async (url) => new Response(String(url).endsWith(".zip") ? library : null)),
    ];
    loader
      .loadPyodide({
        indexURL: new URL(release.runtime, site).href,
        createPyodideModule: engine.default,
        lockFileContents: release.lock,
        env: { PYTHONPATH: "/game.zip" },
        fsInit: (files) => files.writeFile("/game.zip", game, { canOwn: true }),
        stderr: console.error,
        ...options,
      })
      .finally(() => undo.forEach((restore) => restore()))
      .then(resolve, reject);
  });
}
