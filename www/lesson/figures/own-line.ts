import { computed, signal, type Signal } from "@preact/signals-core";
import { placeOf, type Place } from "../../points/data/frame";
import type { Lab } from "../../points/lab";
import { decisionMap, mapLegend } from "../../points/views/map";
import { handle } from "../../points/views/parts";
import { figures as words } from "../../strings/lesson-figures";
import { figure, h, type Plot, type Surface } from "../../ui";

/** Far enough along the line, or away from it, to be off any map. */
const FAR = 20;

/** How many points a line leaves on the wrong side. */
export function score(count: () => number | undefined): HTMLElement {
  const mistakes = computed(count);
  const text = (): string => (mistakes.value === undefined ? "" : words.mistakes(mistakes.value));
  return h("p", { role: "status", class: () => (mistakes.value === 0 ? "lesson-score right" : "lesson-score") }, text);
}

/** A map of the lab's points with a line that the student places, by two handles. */
export function ownLine(lab: Lab): HTMLElement {
  const ends = [signal<Place>([-0.6, 0.7]), signal<Place>([1.2, 0.3])];
  const plot = signal<Plot | undefined>();

  const split = computed(() => {
    const [[ax, ay], [bx, by]] = ends.map((end) => end.value);
    const points = lab.editor.points.value;
    const sides = Array.from(points.targets, (_, index) => {
      const [x, y] = placeOf(lab.frame.value, points, index);
      return Number((bx - ax) * (y - ay) - (by - ay) * (x - ax) >= 0);
    });
    const mistakes = (leftLabel: number): number[] =>
      sides.flatMap((isLeft, index) => (Boolean(isLeft) === (points.targets[index] === leftLabel) ? [] : [index]));
    // Which colour goes on which side is chosen in the student's favour.
    const leftLabel = mistakes(1).length <= mistakes(0).length ? 1 : 0;
    return { leftLabel, wrong: mistakes(leftLabel).map((index) => placeOf(lab.frame.value, points, index)) };
  });

  function overlay({ context, theme }: Surface, frame: Plot): void {
    plot.value = frame;
    const [[ax, ay], [bx, by]] = ends.map(({ value: [x, y] }) => [frame.x(x), frame.y(y)]);
    const reach = FAR * frame.width;
    context.strokeStyle = theme.ink;
    for (const [x, y] of split.value.wrong) {
      context.beginPath();
      context.arc(frame.x(x), frame.y(y), 9 * theme.scale, 0, 2 * Math.PI);
      context.stroke();
    }
    context.clip(new Path2D(`M${frame.left} ${frame.top}h${frame.width}v${frame.height}H${frame.left}z`));
    context.translate(ax, ay);
    context.rotate(Math.atan2(by - ay, bx - ax));
    theme.classes.slice(0, 2).forEach((colour, label) => {
      context.fillStyle = `${colour}26`;
      context.fillRect(-reach, 0, 2 * reach, label === split.value.leftLabel ? -reach : reach);
    });
    context.fillStyle = theme.accent;
    context.fillRect(-reach, -theme.scale, 2 * reach, 2 * theme.scale);
  }

  function move(end: Signal<Place>, place: Place): void {
    const { extent } = lab.frame.value;
    end.value = place.map((value) => Math.max(-extent, Math.min(extent, value))) as Place;
  }

  function placeUnder({ clientX, clientY }: MouseEvent): Place {
    const { left, top } = map.getBoundingClientRect();
    return [plot.value?.dataX(clientX - left) ?? 0, plot.value?.dataY(clientY - top) ?? 0];
  }

  const handleOf = (end: Signal<Place>, index: number): HTMLElement =>
    handle({
      label: words.handle(index + 1),
      plot: () => plot.value,
      place: () => end.value,
      move: (place) => move(end, place),
    });

  // For those who cannot drag, a tap brings the nearer handle.
  const map = decisionMap(lab, undefined, { overlay });
  map.addEventListener("click", (event) => {
    const [x, y] = placeUnder(event);
    const [first, second] = ends.map(({ value }) => Math.hypot(value[0] - x, value[1] - y));
    move(ends[first <= second ? 0 : 1], [x, y]);
  });

  return h(
    "div",
    { class: "stack" },
    figure(
      { title: words.ownLine, legend: () => mapLegend(lab) },
      h("div", { class: "points-handled lesson-own-line" }, map, ends.map(handleOf)),
    ),
    score(() => split.value.wrong.length),
  );
}
