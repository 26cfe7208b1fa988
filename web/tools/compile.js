// Runs compile.py in Pyodide: bytecode must come from the very Python that will load it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const load = (path) => import(pathToFileURL(join(process.argv[2], path)));
const job = await text(process.stdin);

const { loadPyodide } = await load("pyodide/pyodide.mjs");
// Tracebacks keep their line numbers. The columns would be a fifth of the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: JSON.parse(job).library, env });
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
process.stdout.write(pyodide.globals.get("answer")(job));
