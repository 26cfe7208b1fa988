// A copy of Python's memory with the game already loaded, made on this device, for later visits to start from.
// Pyodide's API for it is private, so it is only ever a short cut: on any doubt the game starts without it.
import { expand } from "./pages.js";
import release from "./release.js";

// It takes some 30 MB of the quota that saves and updates need too.
const ROOM = 300_000_000;
const MOST_FAILURES = 2;

/** It lies in its release's cache, and so goes with it. */
export const cacheName = `dorfromantik:${new URL("./", document.baseURI).pathname}:${release.id}`;
const [MEMORY, TRIALS] = ["snapshot", "snapshot-trials"].map((name) => new URL(name, document.baseURI).href);

const stored = (url) => caches.match(url, { cacheName });
const store = async (url, ...response) => (await caches.open(cacheName)).put(url, new Response(...response));

/** `trying` is set from before a start until its end, so the next one learns of a page that crashed or hung. */
const trials = async () => (await stored(TRIALS))?.json() ?? { trying: false, failures: 0 };
const note = (trying, failures) => store(TRIALS, JSON.stringify({ trying, failures }));

async function seal(bytes) {
  return `${release.id} ${new Uint32Array(await crypto.subtle.digest("SHA-256", bytes))}`;
}

let inUse = false;

async function beginTrial() {
  const earlier = await trials();
  await note(true, earlier.failures);
  return earlier;
}

export async function dropSnapshot() {
  document.documentElement.removeAttribute("data-snapshot");
  try {
    await (await caches.open(cacheName)).delete(MEMORY);
  } catch {
    // Where there are no caches, there is no snapshot.
  }
}

/** Its bytes, or nothing. */
export async function readSnapshot() {
  try {
    const response = await stored(MEMORY);
    if (!response) return undefined;
    const [bytes, { trying, failures }] = await Promise.all([response.arrayBuffer(), beginTrial()]);
    inUse = !trying && response.headers.get("Snapshot") === (await seal(bytes));
    if (inUse) return expand(new Uint8Array(bytes), response.headers.get("Pages"));
    await Promise.all([note(false, failures + 1), dropSnapshot()]);
  } catch {
    inUse = false;
    await dropSnapshot();
  }
}

/** Whether the start that has failed was one from the snapshot, and the next will not be. */
export async function blameSnapshot() {
  if (!inUse) return false;
  await Promise.allSettled([note(false, MOST_FAILURES), dropSnapshot()]);
  return !(await stored(MEMORY));
}

/** The game has started. */
export async function trustSnapshot() {
  if (inUse) await note(false, 0).catch(dropSnapshot);
  inUse = false;
}

/** An iPad's worker cannot tell that it is on one, and Pyodide would make a snapshot there that crashes the page. */
function onIOS() {
  return /iPad|iPhone|iPod/.test(navigator.userAgent) || (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);
}

async function make() {
  const worker = new Worker(new URL("./snapshot-worker.js", import.meta.url), { type: "module" });
  const { data } = await new Promise((resolve, reject) => {
    Object.assign(worker, { onmessage: resolve, onerror: reject }).postMessage(document.baseURI);
  }).finally(() => worker.terminate());
  // A newer release may have taken over meanwhile, and this one's cache must then stay deleted.
  if (!data || !(await caches.has(cacheName))) throw new Error("No snapshot was made");
  const headers = { Snapshot: await seal(await data.content.arrayBuffer()), Pages: data.pages };
  await store(MEMORY, data.content, { headers });
}

/** Once the release is cached. Sets `<html data-snapshot>` to whether the next visit has one. */
export async function keepSnapshot() {
  let kept = false;
  try {
    const { quota, usage } = await navigator.storage.estimate();
    if (onIOS() || quota - usage < ROOM || (await trials()).failures >= MOST_FAILURES) {
      await dropSnapshot();
    } else {
      await navigator.locks.request(cacheName, async () => (await stored(MEMORY)) ?? make());
      kept = true;
    }
  } catch {
    // The next visit starts as this one did.
  }
  document.documentElement.dataset.snapshot = kept;
}
