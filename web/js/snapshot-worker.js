// Starts a second Python, has it load the game, and answers with its memory.
import { launch, unpack } from "./launch.js";
import { shrink } from "./pages.js";
import release from "./release.js";

async function snapshot(site) {
  const address = ({ path }) => new URL(path, site).href;
  const { files, modules } = release;
  const [module, library, game, loader, engine] = await Promise.all([
    fetch(address(files.wasm)).then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
    fetch(address(files.library)).then(unpack),
    fetch(address(files.game)).then(unpack),
    import(address(modules.loader)),
    import(address(modules.engine)),
  ]);
  const pyodide = await launch(site, { module, library, game, loader, engine }, { _makeSnapshot: true });
  pyodide.runPython("from shell import lazy; lazy.install(); from shell import preloading; preloading.preload()");
  return pyodide.makeMemorySnapshot();
}

onmessage = async ({ data: site }) => {
  try {
    postMessage(shrink(await snapshot(site)));
  } catch (error) {
    console.warn(error);
    postMessage(null);
  }
};
