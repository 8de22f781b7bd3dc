// The digit lab: the pad on one side, and on the other everything that can be done with a model.
import { batch, computed, type ReadonlySignal } from "@preact/signals-core";
import { createReader } from "../reader";
import { linkSettings } from "../shell/settings";
import { shareNote } from "../shell/share";
import { digits as text } from "../strings/digits";
import { reader as readerText } from "../strings/reader";
import { follow, h, reducedMotion, select, tabs, type Child, type Choice } from "../ui";
import "./page.css";
import { SCHEMA, TABS } from "./settings";
import { createShelf, type Shelf, type Source } from "./shelf";
import { createTrainer } from "./trainer";
import { analoguePanel } from "./views/analogue";
import { SMALL_MODEL_OUTPUTS } from "./views/boards";
import { breakPanel } from "./views/break";
import { filesPanel } from "./views/files";
import { mistakesPanel } from "./views/mistakes";
import { teachPanel } from "./views/teach";
import { weightTiles } from "./views/tiles";
import { errorCurve, setupControls, trainBar, trainStats } from "./views/train";
import { whyPanel } from "./views/why";

type Tab = (typeof TABS)[number];

function modelMenu({ entries, chosen }: Shelf): HTMLElement {
  const all = (): Choice<string>[] => [
    { value: "shipped", label: readerText.shippedName },
    ...Object.entries(entries.value).map(([value, { name, about }]) => ({ value, label: text.menuLabel(name, about) })),
  ];
  // Compared as text, so that an open menu is not rebuilt for each new model of a run.
  const listing = computed(() => JSON.stringify(all()));
  const options = (): Choice<Source>[] => JSON.parse(listing.value) as Choice<Source>[];
  return select({ ...text.answering, key: "model", value: chosen, options });
}

export function page(shown: ReadonlySignal<boolean>): HTMLElement {
  const settings = linkSettings("digits", SCHEMA);
  const trainer = createTrainer(settings);
  const shelf = createShelf(trainer);
  const reader = createReader(shelf.answerer);

  follow(shown, (isShown) => (trainer.running.value &&= isShown));

  const showing = (tab: Tab): ReadonlySignal<boolean> => computed(() => shown.value && settings.tab.value === tab);
  /** A panel that is out of sight is given nothing, and so does no work. */
  function only<T>(tab: Tab, value: () => T): ReadonlySignal<T | undefined> {
    const isShowing = showing(tab);
    return computed(() => (isShowing.value ? value() : undefined));
  }

  function sendToPad(image: Uint8Array, caption: string): void {
    reader.showImage(image, caption);
    reader.element.scrollIntoView({ block: "nearest", behavior: reducedMotion.value ? "auto" : "smooth" });
  }

  function trainSmallModel(): void {
    batch(() => {
      settings.preset.value = "quick";
      settings.outputs.value = SMALL_MODEL_OUTPUTS;
      settings.epochs.value = 15;
      settings.augment.value = "preset";
      settings.tab.value = "train";
    });
    trainer.running.value = true;
  }

  function training(): Child {
    const idle = only("train", () => !trainer.running.value);
    const { preset, rest, expected } = setupControls(settings, trainer, () => idle.value ?? false);
    const tiles = weightTiles(only("train", () => shelf.model.value));
    const bar = trainBar(trainer, expected);
    return h(
      "div",
      { class: "stack digits-train" },
      preset,
      bar,
      trainStats(trainer),
      errorCurve(trainer),
      tiles,
      rest,
    );
  }

  const views: Record<Tab, () => Child> = {
    train: training,
    why: () =>
      whyPanel(
        only("why", () => shelf.model.value),
        reader.image,
      ),
    mistakes: () =>
      mistakesPanel(
        only("mistakes", () => shelf.file.value),
        sendToPad,
      ),
    break: () => breakPanel(settings, reader, showing("break")),
    teach: () => teachPanel(reader, shelf),
    analogue: () =>
      analoguePanel(
        settings,
        only("analogue", () => shelf.file.value),
      ),
    files: () => filesPanel(shelf, trainSmallModel),
  };

  return h(
    "div",
    { class: "page digits", "data-tab": settings.tab },
    h("div", { class: "digits-pad stack" }, h("h1", {}, text.title), reader.element, modelMenu(shelf)),
    tabs({
      label: text.tabsLabel,
      value: settings.tab,
      tabs: TABS.map((value) => ({ value, label: text.tabs[value], view: views[value] })),
    }),
    shareNote(() => (shelf.chosen.value === "shipped" ? undefined : text.shareNote)),
  );
}
