// The page's side of the service worker: says when the game is cached whole, and when a new release waits.
import release from "./release.js";
import { cacheName, keepSnapshot } from "./snapshot.js";

let registration;
let snapshot;

function announce(attribute, value) {
  if (document.documentElement.hasAttribute(attribute) === value) return;
  document.documentElement.toggleAttribute(attribute, value);
  dispatchEvent(new Event("dorfromantik:release"));
}

function ask(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [port2]);
  });
}

async function review() {
  const { active, waiting, installing } = registration;
  for (const worker of [active, waiting, installing]) worker?.addEventListener("statechange", review);
  // It need not be "activated": WebKit never tells a page that has loaded while it was activating.
  if (!active) return;
  const whole = await ask(active, "whole?");
  announce("data-offline-ready", whole);
  const newest = await ask(registration.waiting ?? registration.active, "release?");
  announce("data-update-ready", newest !== release.id);
  // A forced reload brings the new page past the old worker, which then has nothing left to offer.
  if (newest === release.id) registration.waiting?.postMessage("take over");
  if (newest === release.id && whole) snapshot ??= keepSnapshot();
}

/** Put what the page has fetched where the worker will look, or a browser with a small cache fetches it twice. */
async function handOver(responses) {
  const cache = await caches.open(cacheName);
  for (const promise of responses.values()) {
    const response = await promise;
    if (!(await cache.match(response.url))) await cache.put(response.url, response);
  }
}

async function check() {
  try {
    if (registration?.active) {
      review();
      await registration.update();
    } else {
      registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
      registration.addEventListener("updatefound", review);
      review();
      if (registration.active) await registration.update();
    }
  } catch {
    // No network, no storage or no service workers: the game plays on, and claims nothing.
  }
}

export async function keepOffline(responses) {
  await new Promise((resolve) => setTimeout(resolve, 100)); // The board is drawn first.
  try {
    if (!navigator.serviceWorker.controller) await handOver(responses);
  } catch {
    // The worker fetches whatever it does not find.
  }
  check();
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** Change to the release that waits. Only the player's tap leads here, and every move is saved by then. */
export function update() {
  const waiting = registration?.waiting;
  if (!waiting) {
    location.reload(); // Another tab has made the change.
    return;
  }
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  waiting.postMessage("take over");
}
