import type { Strokes } from "goodness";
import { svg } from "../ui";

/** Digits for those who cannot draw: an SVG path a stroke, in pad units. Some are small or off-centre on purpose. */
const SAMPLES = [
  ["M92 76C130 38 196 58 172 102Q160 124 128 134C200 126 206 196 152 216Q112 230 86 202"],
  ["M78 70Q140 66 196 60Q150 140 128 228", "M112 146L196 138"],
  ["M150 56C84 58 70 200 126 222C196 238 222 70 140 62"],
  ["M74 34Q58 76 38 106L126 102", "M104 58Q98 110 96 164"],
  ["M182 76C150 30 66 76 122 124C222 190 160 236 118 220C60 192 150 140 182 84"],
  ["M90 96C104 36 204 48 172 124Q142 182 84 214Q150 200 208 214"],
  ["M92 124Q132 92 158 52Q150 140 148 228"],
  ["M174 124L166 178C236 152 250 244 192 250Q170 250 156 238", "M176 124L238 118"],
  ["M182 74C130 24 62 104 108 132Q160 148 184 72Q176 160 156 232"],
  ["M172 50C104 84 70 196 124 222C186 240 214 150 156 146Q116 148 100 186"],
];
const POINTS_A_STROKE = 60;

let shown = 0;

export function nextSample(): Strokes {
  return (SAMPLES[shown++ % SAMPLES.length] ?? []).map((d) => {
    const path = svg("path", { d });
    return Array.from({ length: POINTS_A_STROKE + 1 }, (_, index) => {
      const { x, y } = path.getPointAtLength((path.getTotalLength() * index) / POINTS_A_STROKE);
      return [x, y].map((value) => Math.round(value * 10) / 10);
    });
  });
}
