// SVG to PNG. The rasteriser is WebAssembly, so it gives the same bytes on every machine.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const folder = join(process.argv[2], "@resvg/resvg-wasm");
const { initWasm, Resvg } = await import(pathToFileURL(join(folder, "index.mjs")));
await initWasm(readFileSync(join(folder, "index_bg.wasm")));

const { svg, width } = await json(process.stdin);
const png = new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();
process.stdout.write(JSON.stringify(Buffer.from(png).toString("base64")));
