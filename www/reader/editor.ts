// A large view of the picture on the pad, in which to crop it, correct its answers and collect its digits.
import { computed, signal, type Signal } from "@preact/signals-core";
import { reader as text } from "../strings/reader";
import { button, follow, h, scroller, sharpCanvas, when, type Child, type Surface } from "../ui";
import { ARROWS } from "./answer";
import { canUndo, picture, undo } from "./content";
import "./editor.css";
import type { Collect } from "./index";
import { cropOf, drawPicture, fitted, markAt, usualHeight } from "./pad";
import type { Picture, Rectangle } from "./picture";
import { isOpening, reframe, turn, WHOLE } from "./picture-input";
import { choose, chooseNext, chosenMark, correct, marks, NO_DIGIT, type Reading } from "./reading";

/** The picture is enlarged, and scrolls, until its middling mark is this many pixels high. */
const MARK_HEIGHT = 24;
/** A shorter drag is a slip, not a crop. As a share of the picture. */
const SMALLEST_CROP = 0.03;

export function editor(reading: Reading, collect: Collect | undefined, close: () => void): HTMLElement {
  const isCropping = signal(false);
  follow(picture, (now) => (now ? (isCropping.value = false) : close()));

  function keydown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) chooseNext(step);
    else if (/^\d$/.test(event.key)) correct(Number(event.key));
    else if (event.key === "Delete" || event.key === "Backspace") correct("removed");
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  const hint = (): string => (isOpening.value ? text.opening : isCropping.value ? text.cropHint : text.correctHint);
  const shown = when(picture, (now) => view(now, reading, isCropping));
  const element = h(
    "div.reader-editor",
    { tabindex: -1, on: { keydown } },
    framingTools(isCropping),
    h("p.hint", { role: "status" }, hint),
    scroller("reader-view", text.holds.picture, shown),
    corrector(reading),
    collect && collectButton(reading, collect, close),
  );
  requestAnimationFrame(() => element.focus());
  return element;
}

function framingTools(isCropping: Signal<boolean>): HTMLElement {
  const cropLabel = (): string => (isCropping.value ? text.cancelCrop : text.crop);
  const isWhole = (): boolean => picture.value?.framing.crop.every((side, at) => side === WHOLE.crop[at]) ?? true;
  return h(
    "div.row",
    button({ label: text.turn, icon: "reset", onClick: turn }),
    button({ label: cropLabel, onClick: () => (isCropping.value = !isCropping.value) }),
    button({ label: text.uncrop, disabled: isWhole, onClick: () => reframe((now) => ({ ...now, crop: WHOLE.crop })) }),
    button({ label: text.undo, icon: "undo", iconOnly: true, onClick: undo, disabled: () => !canUndo.value }),
  );
}

function view(picture: Picture, reading: Reading, isCropping: Signal<boolean>): HTMLElement {
  const { preview, framing } = picture;
  /** Where a crop's drag began and where it is now, in shares of the picture. */
  const drag = signal<[[number, number], [number, number]]>();
  const dragged = computed((): Rectangle | undefined => {
    if (!drag.value) return undefined;
    const [[x0, y0], [x1, y1]] = drag.value;
    return [Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0), Math.abs(y1 - y0)];
  });

  function draw(surface: Surface): void {
    const { context, width, height } = surface;
    drawPicture(surface, picture, reading);
    if (!dragged.value) return;
    const [x, y, across, down] = dragged.value;
    context.fillStyle = "#0008";
    context.beginPath();
    context.rect(0, 0, width, height);
    context.rect(x * width, y * height, across * width, down * height);
    context.fill("evenodd");
  }
  const canvas = sharpCanvas({ label: text.holds.picture, aspect: preview.width / preview.height, draw });

  function share({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const within = (value: number): number => Math.min(1, Math.max(0, value));
    return [within((clientX - left) / width), within((clientY - top) / height)];
  }
  canvas.addEventListener("click", (event) => {
    const [x, y] = share(event);
    if (!isCropping.value) choose(markAt(x * preview.width, y * preview.height));
  });
  canvas.addEventListener("pointerdown", (event) => {
    if (!isCropping.value) return;
    drag.value = [share(event), share(event)];
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => drag.value && (drag.value = [drag.value[0], share(event)]));
  canvas.addEventListener("pointercancel", () => (drag.value = undefined));
  canvas.addEventListener("pointerup", () => {
    const [x, y, width, height] = dragged.value ?? [0, 0, 0, 0];
    drag.value = undefined;
    if (Math.min(width, height) < SMALLEST_CROP) return;
    const [left, top, across, down] = framing.crop;
    reframe(() => ({ ...framing, crop: [left + x * across, top + y * down, width * across, height * down] }));
  });
  follow(chosenMark, (mark) => {
    const frame = canvas.closest(".reader-view");
    if (!mark || !frame) return;
    const { scale } = fitted(picture, canvas.clientWidth, canvas.clientHeight);
    const left = scale * mark.bounds[0] - frame.clientWidth / 2;
    const top = scale * mark.bounds[1] - frame.clientHeight / 2;
    const isHidden =
      Math.abs(left - frame.scrollLeft) > 0.45 * frame.clientWidth ||
      Math.abs(top - frame.scrollTop) > 0.45 * frame.clientHeight;
    if (isHidden) frame.scrollTo({ left, top });
  });

  const legibleWidth = preview.width * Math.min(1.5, MARK_HEIGHT / usualHeight(picture.marks));
  const style = (): string =>
    `--aspect: ${preview.width / preview.height}; --least-width: ${isCropping.value ? 0 : legibleWidth}px`;
  return h("div.reader-zoom", { "data-cropping": isCropping, style }, canvas);
}

function corrector({ labels }: Reading): HTMLElement {
  const disabled = (): boolean => !chosenMark.value;
  const label = (): string | undefined => chosenMark.value && labels.value[marks.value.indexOf(chosenMark.value)];
  function key(digit: number): HTMLElement {
    const element = button({ label: String(digit), disabled, onClick: () => correct(digit) });
    follow(label, (now) => element.setAttribute("aria-pressed", String(now === String(digit))));
    return element;
  }
  function closeUp(): Child {
    const found = chosenMark.value?.found;
    return picture.value && found && cropOf(picture.value, found.region);
  }
  const keys = Array.from({ length: 10 }, (_, digit) => key(digit));
  return h(
    "div.reader-corrector",
    h("div.reader-close-up", closeUp),
    h("div.reader-keys", { role: "group", "aria-label": text.thisIs }, keys),
    button({ label: text.remove, disabled, once: true, onClick: () => correct("removed") }),
  );
}

function collectButton({ labels }: Reading, collect: Collect, close: () => void): HTMLElement {
  const drawings = computed(() =>
    marks.value.flatMap(({ image }, index) => {
      const label = labels.value[index] ?? NO_DIGIT;
      return label === NO_DIGIT ? [] : [{ image, label: Number(label) }];
    }),
  );
  function add(): void {
    close();
    collect(drawings.value);
  }
  const disabled = (): boolean => drawings.value.length === 0;
  const label = (): string => text.collect(drawings.value.length);
  return button({ label, kind: "primary", disabled, once: true, onClick: add });
}
