// The digit lab: the pad on one side, and on the other everything that can be done with a model.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { createReader } from "../reader";
import { linkSettings } from "../shell/settings";
import { shareNote } from "../shell/share";
import { digits as text } from "../strings/digits";
import { reader as readerText } from "../strings/reader";
import { follow, h, keyed, notify, notifyError, reducedMotion, select, tabs, type Child, type Choice } from "../ui";
import { createCollection } from "./collection";
import "./page.css";
import { SCHEMA, TABS } from "./settings";
import { createShelf, savedModels, SHIPPED, type Shelf } from "./shelf";
import { createTrainer } from "./trainer";
import { analoguePanel } from "./views/analogue";
import { breakPanel } from "./views/break";
import { edgeMaps } from "./views/edges";
import { mnistExperiment } from "./views/experiment-mnist";
import { SMALL_MODEL_OUTPUTS } from "./views/exports";
import { filesPanel } from "./views/files";
import { mistakesPanel } from "./views/mistakes";
import { moreControls, presetControls } from "./views/setup";
import { teachPanel } from "./views/teach";
import { weightTiles } from "./views/tiles";
import { errorCurve, expectedSeconds, trainBar, trainStats, unfinishedRuns } from "./views/train";
import { whyPanel } from "./views/why";

type Tab = (typeof TABS)[number];

function modelMenu({ chosen }: Shelf): HTMLElement {
  const all = (): Choice<string>[] => [
    { value: SHIPPED, label: readerText.shippedName },
    ...savedModels().map(({ id, name, about }) => ({ value: id, label: text.menuLabel(name, about) })),
  ];
  // Compared as text, so that an open menu is not rebuilt for each new model of a run.
  const listing = computed(() => JSON.stringify(all()));
  const options = (): Choice<string>[] => JSON.parse(listing.value) as Choice<string>[];
  return select({ ...text.answering, key: "model", value: chosen, options });
}

export function page(shown: ReadonlySignal<boolean>): HTMLElement {
  const settings = linkSettings("digits", SCHEMA);
  const trainer = createTrainer(settings, shown);
  const shelf = createShelf(trainer);
  const opened = signal<string>();
  const collection = createCollection(opened);
  const reader = createReader(shelf.answerer, (drawings) => {
    try {
      collection.label(...drawings);
      settings.tab.value = "teach";
      notify(readerText.collected(drawings.length));
    } catch (error) {
      notifyError(error);
    }
  });

  follow(settings.open, (id) => {
    if (!id) return;
    settings.open.value = "";
    opened.value = id;
    void shelf.open(id);
  });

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
      settings.edges.value = false;
      settings.outputs.value = SMALL_MODEL_OUTPUTS;
      settings.epochs.value = 15;
      settings.augment.value = "preset";
      settings.tab.value = "train";
    });
    trainer.running.value = true;
  }

  function training(): Child {
    const idle = only("train", () => !trainer.running.value);
    const expected = expectedSeconds(trainer, () => idle.value ?? false);
    const model = only("train", () => shelf.model.value);
    return h(
      "div.stack.digits-train",
      presetControls(settings),
      keyed(
        () => trainer.setup.value.model.features === "edges",
        (onEdges) => onEdges && edgeMaps(only("train", () => reader.image.value)),
      ),
      trainBar(trainer, expected),
      unfinishedRuns(trainer, shelf),
      trainStats(trainer),
      errorCurve(trainer),
      weightTiles(model, () => shelf.answerer.value?.name),
      moreControls(settings),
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
        only("mistakes", () => shelf.present.value),
        sendToPad,
      ),
    break: () => breakPanel(settings, reader, shelf, showing("break")),
    teach: () => teachPanel(reader, shelf, collection),
    experiment: () => mnistExperiment(showing("experiment")),
    analogue: () =>
      analoguePanel(
        settings,
        only("analogue", () => shelf.present.value),
        () => shelf.model.value?.config.features === "edges",
      ),
    files: () => filesPanel(shelf, trainSmallModel),
  };

  return h(
    "div.page.digits",
    { "data-tab": settings.tab },
    h("div.digits-pad.stack", h("h1", text.title), reader.element, modelMenu(shelf)),
    tabs({
      label: text.tabsLabel,
      value: settings.tab,
      tabs: TABS.map((value) => ({ value, label: text.tabs[value], view: views[value] })),
    }),
    shareNote(() => (shelf.chosen.value === SHIPPED ? undefined : text.shareNote)),
  );
}
