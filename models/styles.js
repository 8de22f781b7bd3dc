// Prints a stroke file of ways to write digits that MNIST (American) and pendigits (Turkish) rarely show.
//
// A style is a list of places "xy" on a grid from 00 (top left) to 99, joined by a smooth curve. A comma makes a
// corner, and a slash lifts the pen. Each style is written many times, with its places nudged.

const STYLES = [
  // Slashed; left open; with the ends crossed or overshot; squared.
  [
    "50 12 06 49 87 92 50 / 81 18",
    "30 03 17 49 87 93 70",
    "70 21 05 39 87 83 40 12",
    "42 14 18 59 96 81 40 03",
    "60 12 07 49 86 71 30 23 25",
    "10 05 19 59 89 95 80 50 10",
  ],
  // With a short, level or long upstroke; with a foot.
  [
    "50 55 59",
    "32 50, 59",
    "24 42 60, 55 59",
    "06 43 70, 65 69",
    "08 34 60, 65 79",
    "22 50, 59 / 19 99",
    "50 59 / 29 89",
    "04 50, 59 / 09 99",
    "31 50, 59, 29, 89",
    "23 50, 59 / 38 88",
    "15 70, 49",
  ],
  // Z-shaped; looped; with a curled head, or a long or short foot.
  [
    "10 80, 09, 99",
    "12 40 72 56 19 07 26 58 99",
    "33 11 40 71 64 09, 48 99",
    "01 30 51 35 09, 99",
    "21 60 82 65 19, 69",
    "11 50 63 48 09 06 46 99",
    "12 50 81 74 26 19 59 98",
  ],
  // Flat-topped; looped in the middle; with a shallow waist or a short tail.
  [
    "10 80, 34, 74 97 59 08",
    "11 50 81 63 35 24 54 86 69 18",
    "10 60 82 54, 86 79 19",
    "20 70 72 34, 75 77 49",
    "02 30 61 34, 75 97 59 27",
    "00 70, 43, 75 67 19",
  ],
  // Closed; open; with a bar that stops at the stem; in one stroke, like a lightning bolt.
  [
    "70, 06, 96 / 70 79",
    "79, 70, 06, 96",
    "70, 04, 74 / 70 79",
    "79, 70, 14, 84",
    "10 15, 85 / 80 89",
    "10 03 35 74 80, 89",
    "50, 06, 96 / 64 69",
    "40, 15, 85, 59",
    "20 04, 94 / 60 59",
    "60, 07, 97 / 55 59",
    "95, 05, 60, 69",
  ],
  // With the bar adrift; like an S; with a small bowl or a long neck.
  [
    "20 14, 53 86 69 08 / 31 90",
    "80, 20, 14, 64 87 49 08",
    "80 30 12 44 76 59 08",
    "20 25, 65 77 49 18 / 20 90",
    "30 13, 63 85 68 19 / 52 91",
    "90, 10, 14, 84, 89, 09",
    "21 15, 54 76 59 29 / 10 70",
  ],
  // With a straight back; with a loop that is small, wide open or overshot.
  [
    "60 24 17 49 87 65 26",
    "70 21 06 39 87 64 15",
    "40 15 28 59 77 56 38 39",
    "30 14 18 59 97 75 46",
    "81 50 13 17 49 86 54 06",
    "20 15 19 69 86 55 16",
  ],
  // Crossed; with a hook on the left, as in Japan and Korea; with a wavy top or an upright stem.
  [
    "00 90, 39",
    "00 80, 39 / 25 85",
    "13 10, 80, 59",
    "10 14 / 10 80, 75 59",
    "03 00, 80, 89",
    "01 20 51 80, 49 / 15 95",
    "10 80, 79 / 45 95",
    "12 10, 90, 49 / 35 85",
    "00 50 81 75 69",
    "10 70, 69 / 26 94",
  ],
  // As two rings; open at the top; with a small head or a small foot.
  [
    "50 21 33 54 73 81 50 / 54 16 28 59 88 86 54",
    "70 30 12 55 87 59 17 45 91",
    "10 23 66 68 39 17 44 80",
    "61 40 21 43 86 69 18 26 53 61",
    "81 40 02 45 68 49 28 55 82",
    "20 70 72 45 17 49 87 44 11 20",
  ],
  // With a straight, slanting, curled or hooked tail; with the loop open.
  [
    "81 40 12 34 73 80, 89",
    "81 40 02 34 82, 39",
    "81 40 12 34 73 81, 86 69 18",
    "74 34 02 40 82 76 49 19",
    "60 21 13 44 81, 76 79",
    "71 40 12 34 71, 78 59 37",
    "82 50 11 03 45 83, 87 59 08",
    "81 50 21 33 62 81, 75 69",
  ],
];
const COPIES = 40;
const NUDGE = 0.55;
const POINTS_A_SPAN = 6;

let state = 1;

/** From -1 to 1, by Park and Miller's generator, so that every run prints the same file. */
function random() {
  state = (state * 16807) % 2147483647;
  return state / 1073741823.5 - 1;
}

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

/** @param {string} style */
function write(style) {
  /** @type {Record<string, number>} A place that is visited twice is nudged alike both times. */
  const nudges = {};
  return style.split(" / ").map((stroke) => {
    const pieces = stroke.split(", ").map((piece) => piece.split(" "));
    return pieces.flatMap((piece, index) => {
      const places = [...(pieces[index - 1]?.slice(-1) ?? []), ...piece];
      const [xs = [], ys = []] = [0, 1].map((axis) =>
        curve(places.map((place) => Number(place[axis]) + (nudges[place + axis] ??= NUDGE * random()))),
      );
      return xs.map((x, at) => [Math.round(35 * x), Math.round(50 * (ys[at] ?? 0))]);
    });
  });
}

for (let copy = 0; copy < COPIES; copy++) {
  STYLES.forEach((styles, label) => {
    for (const style of styles) console.log(JSON.stringify({ label, writer: "styles", strokes: write(style) }));
  });
}
