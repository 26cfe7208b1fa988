// Pan and zoom for the map. It knows nothing of hexes: it reports points in the map's own units.
//
// Each `.pane` of the board is a composited layer. While the camera moves, the panes are only shifted and
// stretched, which costs no painting. When it rests, the drawing inside them is redrawn sharp.

const ZOOM = { least: 0.12, most: 3.2 };
// By itself the camera never zooms out until cells are too small to tap, nor in on a map of three tiles.
const OWN_ZOOM = { least: 0.34, most: 1.35 };
// On a board with a shorter side than `under`, a preview is enlarged to this zoom, at which its edges can be judged.
const CLOSE_UP = { zoom: 0.62, under: 520 };
// A map that fits at this zoom is shown whole, even if only a part of it matters.
const ROOMY = 0.7;
const PAN_STEP = 96;
const DRAG_FROM = { mouse: 5, touch: 10, pen: 8 };
const GLIDE_MS = 420;
const REST_MS = 140;
const MARGIN = 8;
// A wheel turns in notches of at least this many pixels, or on a Mac in multiples of an odd step.
const NOTCH = { least: 40, mac: 4.000244140625 };
// Scrolling that goes on within this time is one stroke of the fingers, however fast it gets.
const STROKE_MS = 200;

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** How far a span must shift to lie within a length, or to cover it if it is the longer. */
function shiftInto(start, size, length) {
  const [a, b] = [MARGIN - start, length - MARGIN - start - size];
  return clamp(0, Math.min(a, b), Math.max(a, b));
}

/** Browsers do not say what scrolls. Fingers on a trackpad set off in small steps, and seldom dead straight. */
function isNotch({ deltaMode, deltaX, deltaY }) {
  return deltaMode !== 0 || (!deltaX && (Math.abs(deltaY) >= NOTCH.least || deltaY % NOTCH.mac === 0));
}

/** `report(kind, x, y)` hears of each "hover", "leave", "click", "tap" and "turn", and of the "room". */
export function createCamera(board, report) {
  const panes = [...board.querySelectorAll(".pane")];
  const pointers = new Map();
  let view = { x: 0, y: 0, k: 1 }; // A map point p is drawn at p * k + (x, y).
  let goal = view;
  let sharp = 0;
  // The board without its padding, which is the strip that buttons float over.
  let size = { width: 0, height: 0 };
  let map = null;
  let detail = null; // What a puzzle is about, until the player asks for the whole map.
  let wanted = null;
  let closeUp = null;
  let leaning = false; // Whether the camera has gone closer by itself, and has to come back.
  let whole = false;
  let following = true;
  let dragged = false;
  let holds = null;
  let frame = 0;
  let resting = 0;
  let stroked = -Infinity;
  let pinch = 0; // The scale so far of a pinch that Safari reports as a gesture.

  function draw(moving = true) {
    board.toggleAttribute("data-moving", moving);
    const transform = `translate(${Math.round(view.x)}px, ${Math.round(view.y)}px) scale(${view.k / sharp})`;
    for (const pane of panes) pane.style.transform = transform;
  }

  // Unless a layer has an animation of its transform, Chromium sorts all the page's shapes into layers anew
  // whenever that changes. These never start, and so show nothing.
  function move() {
    holds ??= panes.map((pane) => pane.animate({ transform: "none" }, 1e9));
    for (const hold of holds) hold.pause();
    draw();
  }

  function rest() {
    for (const hold of holds ?? []) hold.cancel();
    holds = null;
    view = goal = { x: Math.round(view.x), y: Math.round(view.y), k: view.k };
    if (sharp !== view.k) {
      sharp = view.k;
      for (const drawing of board.querySelectorAll(".pane > *")) drawing.style.transform = `scale(${sharp})`;
      for (const part of [panes.at(-1), panes[1].querySelector(".seams")]) part?.style.setProperty("--zoom", sharp);
    }
    draw(false);
  }

  function glide(to) {
    if (Math.abs(to.x - goal.x) + Math.abs(to.y - goal.y) < 1 && to.k === goal.k && sharp) return;
    cancelAnimationFrame(frame);
    clearTimeout(resting);
    const [from, start] = [view, performance.now()];
    const still = !sharp || document.documentElement.dataset.motion === "reduced";
    const step = () => {
      const time = still ? 1 : Math.min(1, (performance.now() - start) / GLIDE_MS);
      const part = (1 - Math.cos(time * Math.PI)) / 2;
      const between = (key) => from[key] + (to[key] - from[key]) * part;
      view = time < 1 ? { x: between("x"), y: between("y"), k: between("k") } : to;
      board.toggleAttribute("data-gliding", time < 1);
      if (time === 1) return rest();
      move();
      frame = requestAnimationFrame(step);
    };
    goal = to;
    if (still || holds) return step();
    // Setting off restyles the panes, and would hold up the input's frame, in which nothing has moved yet.
    board.toggleAttribute("data-gliding", true);
    frame = requestAnimationFrame(() => (frame = requestAnimationFrame(step)));
  }

  const zoomFor = ({ w, h }) => Math.min((size.width - 2 * MARGIN) / w, (size.height - 2 * MARGIN) / h);
  const subject = () => (detail && zoomFor(map) < ROOMY ? detail : map);
  const fitting = () => zoomFor(subject());

  function centred(k) {
    const { x, y, w, h } = subject();
    return { x: size.width / 2 - (x + w / 2) * k, y: size.height / 2 - (y + h / 2) * k, k };
  }

  function holding(to, box) {
    if (!box) return to;
    return {
      x: to.x + shiftInto(box.x * to.k + to.x, box.w * to.k, size.width),
      y: to.y + shiftInto(box.y * to.k + to.y, box.h * to.k, size.height),
      k: to.k,
    };
  }

  /** The preview stays where it is on the screen, under the finger that will tap it again. */
  function closer(from) {
    const [x, y, gain] = [closeUp.x + closeUp.w / 2, closeUp.y + closeUp.h / 2, CLOSE_UP.zoom - from.k];
    return { x: from.x - x * gain, y: from.y - y * gain, k: CLOSE_UP.zoom };
  }

  /** Move no more than it takes to show the map, unless the player has chosen a view, and what is wanted. */
  function follow(afresh, last = null) {
    if (!map || size.width <= 4 * MARGIN || size.height <= 4 * MARGIN || pointers.size) return;
    let to = goal;
    if (following) {
      // Zooming out a little further than is needed saves doing so again on the very next move.
      // The tiles that a link has brought may lie further apart than the camera would otherwise show.
      const least = whole ? ZOOM.least : clamp(last ? zoomFor(last) : Infinity, ZOOM.least, OWN_ZOOM.least);
      const k = clamp(fitting() * (whole ? 1 : 0.95), least, OWN_ZOOM.most);
      const outgrown = fitting() < to.k && k < to.k;
      const lean = closeUp && k < CLOSE_UP.zoom * 0.9 && Math.min(size.width, size.height) < CLOSE_UP.under;
      if (lean) to = holding(closer(afresh || !sharp ? centred(k) : to), closeUp);
      else to = holding(afresh || outgrown || leaning || !sharp ? centred(k) : holding(to, subject()), last);
      leaning = lean;
    }
    glide(holding(to, wanted));
  }

  /** The player moves the map: by (dx, dy), and by a factor about the point (x, y). Some of it stays in view. */
  function moved(from, dx, dy, factor, x, y) {
    const k = clamp(from.k * factor, ZOOM.least, ZOOM.most);
    const along = (at, about, start, length, room) =>
      clamp(about + ((at - about) * k) / from.k, 110 * k - (start + length) * k, room - 110 * k - start * k);
    following = false;
    wanted = null;
    return {
      x: along(from.x + dx, x, map.x, map.w, size.width),
      y: along(from.y + dy, y, map.y, map.h, size.height),
      k,
    };
  }

  function steer(...how) {
    cancelAnimationFrame(frame);
    board.removeAttribute("data-gliding");
    view = goal = moved(view, ...how);
    move();
    clearTimeout(resting);
    resting = setTimeout(() => pointers.size || rest(), REST_MS);
  }

  const settle = () => board.hasAttribute("data-gliding") || rest();

  function at(event) {
    const box = board.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  function tell(kind, event) {
    const { x, y } = at(event);
    report(kind, (x - view.x) / view.k, (y - view.y) / view.k);
  }

  board.addEventListener("pointerdown", (event) => {
    if (event.button === 2) return tell("turn", event);
    if (event.button > 1 || !sharp) return;
    dragged = pointers.size > 0 || event.button === 1;
    pointers.set(event.pointerId, at(event));
    board.setPointerCapture(event.pointerId);
  });

  board.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return event.pointerType === "touch" ? undefined : tell("hover", event);
    const now = at(event);
    const [dx, dy] = [now.x - before.x, now.y - before.y];
    if (!dragged && Math.hypot(dx, dy) < (DRAG_FROM[event.pointerType] ?? DRAG_FROM.touch)) return;
    dragged = true;
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((point) => point !== now);
    if (!other) return steer(dx, dy, 1, now.x, now.y);
    const gap = (point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    steer(dx / 2, dy / 2, gap(now) / gap(before), (now.x + other.x) / 2, (now.y + other.y) / 2);
  });

  for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
    board.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId) || pointers.size) return;
      // The wheel may have turned while the button was held.
      if (dragged || board.hasAttribute("data-moving")) settle();
      if (!dragged && type === "pointerup") tell(event.pointerType === "mouse" && !event.ctrlKey ? "click" : "tap", event);
    });
  }

  board.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && tell("leave", event));
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      if (!sharp || pinch) return;
      const { x, y } = at(event);
      // Firefox gives a wheel's notches in lines only if the mode is read first.
      const unit = event.deltaMode ? 30 : 1;
      const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
      const zoomBy = (pixels) => steer(0, 0, Math.exp(-clamp(pixels, -160, 160) / 600), x, y);
      // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
      if (event.ctrlKey) return zoomBy(6 * dy);
      if (dy && isNotch(event) && event.timeStamp - stroked > STROKE_MS) {
        return zoomBy(Math.sign(dy) * Math.max(NOTCH.least, Math.abs(dy)));
      }
      stroked = event.timeStamp;
      steer(-dx, -dy, 1, x, y);
    },
    { passive: false },
  );

  for (const type of ["gesturestart", "gesturechange", "gestureend"]) {
    board.addEventListener(type, (event) => {
      event.preventDefault();
      // On a touch screen the same fingers are pointers too, and have zoomed already.
      if (type === "gesturechange" && pinch && sharp && !pointers.size) {
        const { x, y } = at(event);
        steer(0, 0, event.scale / pinch, x, y);
      }
      pinch = type === "gestureend" ? 0 : event.scale;
    });
  }

  new ResizeObserver(([{ contentRect }]) => {
    const [dx, dy] = [contentRect.width - size.width, contentRect.height - size.height];
    size = { width: contentRect.width, height: contentRect.height };
    // A panel that grows by a line of text is no reason to move the map under a finger.
    const turned = Math.abs(dx) > 1 || Math.abs(dy) > 80;
    if (turned) setTimeout(() => report("room", size.width, size.height), REST_MS);
    if (turned && !following) return glide({ x: goal.x + dx / 2, y: goal.y + dy / 2, k: goal.k });
    follow(turned || whole, (turned || "news" in board.dataset) && box(board.dataset.last ?? ""));
  }).observe(board);

  const box = (text) => {
    const [x, y, w, h] = text.split(" ").map(Number);
    return text ? { x, y, w, h } : null;
  };

  function fit() {
    following = true;
    detail = wanted = closeUp = null;
    leaning = false;
    if (sharp) glide(centred(clamp(fitting(), ZOOM.least, OWN_ZOOM.most)));
  }

  let scene = "";
  return {
    /** Catch up with the board's attributes: which game it shows, the map's box, and a box to keep in view. */
    update() {
      const afresh = scene !== board.dataset.scene;
      scene = board.dataset.scene;
      map = box(board.dataset.map);
      if (afresh) detail = box(board.dataset.detail ?? "");
      wanted = box(board.dataset.wanted);
      closeUp = box(board.dataset.closeUp ?? "");
      whole = "whole" in board.dataset;
      following ||= afresh;
      follow(afresh, afresh && box(board.dataset.last ?? ""));
    },
    fit,
    pan: (east, south) => sharp && glide(moved(goal, -east * PAN_STEP, -south * PAN_STEP, 1, 0, 0)),
    zoom: (factor) => sharp && glide(moved(goal, 0, 0, factor, size.width / 2, size.height / 2)),
  };
}
