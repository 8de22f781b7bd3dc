// A made-up hand, which writes an outline a little differently each time.
//
// An outline is a list of places "xy" on a grid from 00 (top left) to 99, joined by a smooth curve. A comma makes a
// corner, and a slash lifts the pen.

/** @typedef {[number, number][][]} Strokes */

const POINTS_A_SPAN = 6;

let state = 1;

/**
 * By Park and Miller's generator, so that every run prints the same file.
 * @param {number} low
 * @param {number} high
 */
export function between(low, high) {
  state = (state * 16807) % 2147483647;
  return low + ((high - low) * state) / 2147483647;
}

/**
 * @template T
 * @param {T[]} choices
 */
export const oneOf = (choices) => /** @type {T} */ (choices[Math.floor(between(0, choices.length))]);

/**
 * @param {Strokes} strokes
 * @param {(x: number, y: number) => [number, number]} to
 * @returns {Strokes}
 */
export const moved = (strokes, to) => strokes.map((stroke) => stroke.map(([x, y]) => to(x, y)));

/**
 * A Catmull-Rom curve through these values.
 * @param {number[]} values
 */
function curve(values) {
  return Array.from({ length: (values.length - 1) * POINTS_A_SPAN + 1 }, (_, step) => {
    const [span, t] = [Math.floor(step / POINTS_A_SPAN), (step % POINTS_A_SPAN) / POINTS_A_SPAN];
    const near = [-1, 0, 1, 2].map((offset) => values[Math.max(0, Math.min(values.length - 1, span + offset))]);
    const [a = 0, b = 0, c = 0, d = 0] = near;
    return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
  });
}

/**
 * Writes an outline about 9 high.
 * @param {string} outline
 * @param {{ width: number, nudge: number }} hand The width for each unit of height, and how far a place may stray.
 * @returns {Strokes}
 */
export function write(outline, { width, nudge }) {
  /** @type {Record<string, number>} A place that is visited twice is nudged alike both times. */
  const nudges = {};
  return outline.split(" / ").map((stroke) => {
    // A pen that has been lifted never comes down quite where it should.
    const [right, down] = [between(-nudge, nudge) / 2, between(-nudge, nudge) / 2];
    const pieces = stroke.split(", ").map((piece) => piece.split(" "));
    return pieces.flatMap((piece, index) => {
      const places = [...(pieces[index - 1]?.slice(-1) ?? []), ...piece];
      const [xs = [], ys = []] = [0, 1].map((axis) =>
        curve(places.map((place) => Number(place[axis]) + (nudges[place + axis] ??= between(-nudge, nudge)))),
      );
      return xs.map((x, at) => /** @type {[number, number]} */ ([width * (x + right), (ys[at] ?? 0) + down]));
    });
  });
}
