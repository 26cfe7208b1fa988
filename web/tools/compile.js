// Runs compile.py in Pyodide: bytecode must come from the very Python that will load it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

// Left to itself, Pyodide reads its folder out of a stack trace, and trips over brackets in the path.
const indexURL = join(process.argv[2], "pyodide");
const job = await text(process.stdin);

const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const env = { PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ indexURL, stdLibURL: JSON.parse(job).library, env });
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
process.stdout.write(pyodide.globals.get("answer")(job));
