// How large a model's C header is, and which microcontrollers it fits.
import { footprint, type Model } from "goodness";
import { boards as text } from "../../strings/digits-panels";
import { button, h, icon, type Child } from "../../ui";

/** A Forward-Forward model with this many hidden neurons fits the smallest board. */
export const SMALL_MODEL_OUTPUTS = 32;

export function boardList(model: Model, trainSmallModel: () => void): Child {
  const { flash, ram, boards } = footprint(model);
  return [
    h("p", { class: "hint" }, text.size(flash, ram)),
    h(
      "ul",
      { class: "digits-boards" },
      boards.map(({ name, fits }) =>
        h("li", { class: fits ? "fits" : "" }, icon(fits ? "check" : "close"), text.verdict(name, fits)),
      ),
    ),
    !boards[0]?.fits && button({ label: text.trainSmall, once: true, onClick: trainSmallModel }),
  ];
}
