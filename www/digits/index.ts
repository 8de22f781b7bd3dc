// The digit lab: the pad on one side, and on the other everything that can be done with a model.
import { computed } from "@preact/signals-core";
import type { AnsweredImage } from "goodness";
import { bringIntoView, labPage, whileShown, whyPanel, type Shown } from "../image-lab";
import { createReader, padImage, showImage } from "../reader";
import { linkSettings } from "../shell/settings";
import { digits as text } from "../strings/digits";
import { mistakes } from "../strings/digits-panels";
import { reader as readerText } from "../strings/reader";
import { h, notify, select, type Choice } from "../ui";
import { analoguePanel } from "./analogue";
import { breakPanel, experimentPanel, filesPanel, mistakesPanel } from "./panels";
import { applyChoices, SCHEMA } from "./setup";
import { createShelf, savedModels, SHIPPED, type Shelf } from "./shelf";
import { Collection, teachPanel } from "./teach";
import { trainPanel } from "./train";
import { createTrainer } from "./trainer";

/** The model that this trains fits the smallest board. */
const SMALL_MODEL = { preset: "quick", edges: false, outputs: 32, epochs: 15, augment: "preset" } as const;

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

export function page(shown: Shown): HTMLElement {
  const settings = linkSettings("digits", SCHEMA);
  const trainer = createTrainer(settings, shown);
  const shelf = createShelf(trainer);
  const collection = new Collection();
  const reader = createReader(shelf.answerer, (drawings) => {
    if (!collection.label(drawings)) return;
    settings.tab.value = "teach";
    notify(readerText.collected(drawings.length));
  });

  function open(id: string): void {
    collection.wanted.value = id;
    void shelf.open(id);
  }
  function sendToPad({ image, row, truth }: AnsweredImage): void {
    showImage(image, mistakes.caption(row + 1, truth));
    bringIntoView(reader);
  }
  function trainSmallModel(): void {
    applyChoices(settings, SMALL_MODEL);
    settings.tab.value = "train";
    trainer.running.value = true;
  }
  const readsEdges = (): boolean => shelf.model.value?.config.features === "edges";

  return labPage({
    shown,
    settings,
    words: text,
    open,
    pad: [h("h1", text.title), reader, modelMenu(shelf)],
    panels: {
      train: (shown) => trainPanel(settings, trainer, shelf, shown),
      why: (shown) => whyPanel(whileShown(shown, shelf.model), padImage),
      mistakes: (shown) => mistakesPanel(shelf, shown, sendToPad),
      break: (shown) => breakPanel(settings, shelf, shown),
      teach: () => teachPanel(shelf, collection),
      experiment: experimentPanel,
      analogue: (shown) => analoguePanel(settings, whileShown(shown, shelf.present), readsEdges),
      files: () => filesPanel(shelf, trainSmallModel),
    },
    note: () => (shelf.chosen.value === SHIPPED ? undefined : text.shareNote),
  });
}
