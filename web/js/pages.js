// Memory without its empty pages. Reading them would take time, and so would any real compression.

const PAGE = 65_536;

/** `pages` is the whole length, and a digit for each page: 1 if it is in `content`. */
export function shrink(memory) {
  const all = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, n) => memory.subarray(n * PAGE, (n + 1) * PAGE));
  const used = all.map((page) => Number(page.some(Boolean)));
  return { content: new Blob(all.filter((_, n) => used[n])), pages: `${memory.length} ${used.join("")}` };
}

export function expand(content, pages) {
  const [length, used] = pages.split(" ");
  const memory = new Uint8Array(Number(length));
  let from = 0;
  for (const { index } of used.matchAll(/1/g)) memory.set(content.subarray(from, (from += PAGE)), index * PAGE);
  return memory;
}
