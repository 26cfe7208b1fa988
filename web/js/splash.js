// The loading screen: the player's own board or a landscape, progress, and what went wrong.
import { locate } from "./downloads.js";
import release from "./release.js";

const LONGEST_PICTURE = 1_000_000;
const PICTURES_CHANCE = 200; // Milliseconds.
const PICTURE = /^data:image\/(png|jpeg|webp|svg\+xml)[;,]/;

/** What the game left for us. Storage may be blocked, and other sites of this origin can write to it. */
function remembered() {
  try {
    const { picture, theme } = JSON.parse(localStorage.getItem("dorfromantik:splash"));
    const usable = typeof picture === "string" && picture.length <= LONGEST_PICTURE && PICTURE.test(picture);
    return { picture: usable ? picture : "", theme };
  } catch {
    return {};
  }
}

/** The language that the player has chosen, if any. If this is wrong, the game fetches the right one. */
function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem("dorfromantik:settings")).language;
  } catch {
    return undefined;
  }
}

export function showSplash() {
  const splash = document.getElementById("splash");
  const part = (name) => splash.querySelector(`#splash-${name}`);
  const { picture, theme } = remembered();

  const tags = [...navigator.languages, navigator.language];
  const wanted = [chosenLanguage(), ...tags.map((tag) => tag.split("-")[0].toLowerCase())];
  splash.lang = wanted.find((tag) => Object.keys(release.text).includes(tag)) ?? "en";
  const text = release.text[splash.lang];
  for (const element of splash.querySelectorAll("[data-text]")) element.textContent = text[element.dataset.text];
  if (["light", "dark", "contrast"].includes(theme)) splash.dataset.look = theme;
  splash.querySelector(".splash-lifeless").remove();

  async function showLandscape() {
    splash.removeAttribute("data-returning");
    part("picture").src = await locate(release.landscape);
  }

  const shown = new Promise((resolve) => {
    part("picture").addEventListener("load", () => requestAnimationFrame(() => setTimeout(resolve)));
  });

  /** Resolves once the picture is on screen, or has had its chance: a tab in the background paints nothing. */
  const painted = () => Promise.race([shown, new Promise((resolve) => setTimeout(resolve, PICTURES_CHANCE))]);

  if (picture) {
    splash.toggleAttribute("data-returning", true);
    part("picture").addEventListener("error", showLandscape, { once: true });
    part("picture").src = picture;
  } else {
    showLandscape();
  }

  function report(cause, detail = "") {
    splash.toggleAttribute("data-failed", Boolean(cause));
    part("failure").hidden = !cause;
    part("message").textContent = text[cause] ?? "";
    part("detail").textContent = detail;
  }

  let failed = false;

  function progress(share) {
    if (failed) return;
    if (splash.hasAttribute("data-failed")) report(""); // A stalled download has come back to life.
    part("progress").value = share;
    if (share === 1) part("status").textContent = text.starting;
  }

  function stall() {
    if (!failed) report("stalled");
  }

  function fail(cause, error) {
    failed = true;
    if (!splash.isConnected) document.body.append(splash);
    // The last line of a traceback is the one that names the fault.
    report(cause, error && String(error.message ?? error).trim().split("\n").at(-1).slice(0, 300));
    part("retry").focus();
  }

  /** Whether the style sheet has come. WebKit runs scripts without waiting for it. */
  async function styled() {
    const applies = () => getComputedStyle(splash).position === "fixed";
    if (!applies() && document.readyState !== "complete") {
      await new Promise((resolve) => addEventListener("load", resolve));
    }
    return applies();
  }

  return { language: splash.lang, styled, painted, progress, stall, fail };
}
