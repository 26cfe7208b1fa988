// Fetches all that Python needs, at once, and counts the bytes.
import release from "./release.js";

const PATIENCE = 20_000; // Milliseconds without a byte, after which we offer to start again.

// In dorfromantik.html, single.js stands in for the server.
const embedded = globalThis.dorfromantikEmbedded;
export const singleFile = Boolean(embedded);

export class DownloadError extends Error {}

/** The address of one of the site's files. */
export async function locate(path) {
  return singleFile ? embedded.locate(path) : new URL(path, document.baseURI).href;
}

function failure(cause) {
  throw new DownloadError(cause.message, { cause });
}

export async function request(path) {
  const response = await fetch(await locate(path));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

async function importModule(path) {
  try {
    return await import(await locate(path));
  } catch (error) {
    // A failed fetch is a TypeError. Anything else is code that this browser cannot run.
    if (error instanceof TypeError) failure(error);
    throw error;
  }
}

async function measure(response, size, onBytes) {
  const reader = response.body.getReader();
  let total = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    total += chunk.value.length;
    onBytes(chunk.value.length);
  }
  if (total !== size) throw new Error(`${response.url} has ${total} bytes, and should have ${size}`);
}

/**
 * By the names in the release, `modules` holds promises of modules, and `responses` promises of responses, which
 * must be cloned to be read. `finished` rejects if any of them fails or is cut short.
 */
export function downloadAll(language, onProgress, onStall) {
  const files = { ...release.files, ...(language === "en" ? {} : { catalogue: release.catalogues[language] }) };
  const total = Object.values({ ...files, ...release.modules }).reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  let watchdog;

  function count(bytes) {
    arrived += bytes;
    onProgress(arrived / total);
    clearTimeout(watchdog);
    if (arrived < total) watchdog = setTimeout(onStall, PATIENCE);
  }

  count(0);
  // The service worker has checked its files, and counting their bytes would take longer than reading them.
  const checked = Boolean(navigator.serviceWorker?.controller);
  const responses = new Map();
  const modules = {};
  const counted = [];
  for (const [name, { path, size }] of Object.entries(files)) {
    responses.set(name, request(path).catch(failure));
    const watch = (response) => (checked ? count(size) : measure(response.clone(), size, count).catch(failure));
    counted.push(responses.get(name).then(watch));
  }
  for (const [name, { path, size }] of Object.entries(release.modules)) {
    modules[name] = importModule(path);
    counted.push(modules[name].then(() => count(size)));
  }
  return { responses, modules, finished: Promise.all(counted) };
}
