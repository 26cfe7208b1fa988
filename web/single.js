// In dorfromantik.html this stands in for the server: it turns the files embedded in the page into blob URLs.
const addresses = new Map();

async function unpack(name) {
  const element = document.querySelector(`script[data-file="${name}"]`);
  element.remove();
  const letters = atob(element.textContent);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  const unpacked = new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")));
  const type = element.dataset.type;
  const content = type === "text/javascript" ? await link(await unpacked.text()) : await unpacked.arrayBuffer();
  return URL.createObjectURL(new Blob([content], { type }));
}

/** A blob has no neighbours, so a module's imports must be given as blob URLs too. */
async function link(source) {
  for (const [quoted, name] of source.matchAll(/(?<=\bfrom ?)"\.\/([\w.-]+)"/g)) {
    source = source.replace(quoted, `"${await locate(name)}"`);
  }
  return source;
}

function locate(path) {
  const name = path.split("/").at(-1);
  if (!addresses.has(name)) addresses.set(name, unpack(name));
  return addresses.get(name);
}

const load = async (path) => import(await locate(path));

globalThis.dorfromantikEmbedded = { locate, load };
load("boot.js");
