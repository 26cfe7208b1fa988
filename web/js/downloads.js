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

function downloaded(promise) {
  return promise.catch((cause) => {
    throw new DownloadError(cause.message, { cause });
  });
}

/** A module. Browsers report a failed fetch as a TypeError, and code that is too new for them otherwise. */
export async function importModule(path) {
  try {
    return await import(await locate(path));
  } catch (cause) {
    throw cause instanceof TypeError ? new DownloadError(cause.message, { cause }) : cause;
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
 * `responses` maps each name in the release to a promise of its Response: clone it to read it.
 * `finished` rejects with a DownloadError if any of them fails or is cut short.
 */
export function downloadAll(onProgress, onStall) {
  const files = Object.entries(release.downloads);
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  let arrived = 0;
  let watchdog;

  function count(bytes) {
    arrived += bytes;
    onProgress(arrived / total);
    clearTimeout(watchdog);
    if (arrived < total) watchdog = setTimeout(onStall, PATIENCE);
  }

  async function request(path) {
    const response = await fetch(await locate(path));
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return response;
  }

  count(0);
  const responses = new Map(files.map(([name, { path }]) => [name, downloaded(request(path))]));
  const measured = files.map(async ([name, { size }]) => measure((await responses.get(name)).clone(), size, count));
  return { responses, finished: downloaded(Promise.all(measured)) };
}
