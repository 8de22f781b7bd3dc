import type { Signal } from "@preact/signals-core";
import { h, read, uniqueId, watch, type Child, type Live, type Props } from "./dom";
import { significant } from "./format";
import { hideable, settingKeys } from "./hideable";
import { words } from "./words";

export interface ControlOptions<T> {
  label: string;
  /** One line, in plain words, on what the control does. */
  hint: Live<string>;
  value: Signal<T>;
  /** The name by which a link hides the control. A setting's own key is the default. */
  key?: string;
  disabled?: Live<boolean>;
}

export interface Choice<T> {
  value: T;
  label: string;
}

/** `{ on: "On", off: "Off" }` as a list of choices. */
export function choicesOf<T extends string>(labels: Record<T, string>): Choice<T>[] {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
}

type ChoiceOptions<T> = ControlOptions<T> & { options: Live<readonly Choice<NoInfer<T>>[]> };

/** The frame that every control shares. `body` gets the attributes that tie its input to the label and the hint. */
function control<T>(kind: string, options: ControlOptions<T>, body: (input: Props, label: Node) => Child): HTMLElement {
  const id = uniqueId();
  const label = h("label", { id: `${id}-label`, for: id }, options.label);
  const element = h(
    "div",
    { class: `control ${kind}` },
    body({ id, "aria-describedby": `${id}-hint`, "aria-labelledby": label.id, disabled: options.disabled }, label),
    h("p.hint", { id: `${id}-hint` }, options.hint),
  );
  const key = options.key ?? settingKeys.get(options.value);
  return key ? hideable(key, options.label, element) : element;
}

export function select<T>(options: ChoiceOptions<T>): HTMLElement {
  const { value } = options;
  return control("select", options, (props, label) => {
    const menu = h("select", props);
    menu.addEventListener("change", () => {
      const choice = read(options.options)[menu.selectedIndex];
      if (choice) value.value = choice.value;
    });
    watch(() =>
      menu.replaceChildren(...read(options.options).map(({ label, value }) => new Option(label, `${value}`))),
    );
    watch(() => (menu.selectedIndex = read(options.options).findIndex((choice) => choice.value === value.value)));
    return [label, menu];
  });
}

type Segments<T> = Live<readonly { value: T; label: Child }[]>;

function segments<T>(props: Props, value: Signal<T>, options: Segments<T>): HTMLElement {
  const name = uniqueId();
  const segment = (choice: { value: T; label: Child }): HTMLElement => {
    const [checked, change] = [() => value.value === choice.value, () => (value.value = choice.value)];
    return h("label", h("input", { type: "radio", name, checked, on: { change } }), h("span", choice.label));
  };
  return h("fieldset.segments", props, () => read(options).map(segment));
}

/** A few choices, all in view. */
export function segmented<T>(options: ChoiceOptions<T>): HTMLElement {
  return control("segmented", options, (props, label) => [label, segments(props, options.value, options.options)]);
}

/** The same with no visible heading, for toolbars. */
export function choices<T>(label: string, value: Signal<T>, options: Segments<T>): HTMLElement {
  return segments({ "aria-label": label }, value, options);
}

/** An even range, or a list of `values` such as 1, 2, 4, 8. */
type Stops = { min: number; max: number; step?: number } | { values: readonly number[] };

export function slider(options: ControlOptions<number> & Stops & { format?: (value: number) => string }): HTMLElement {
  const { value, format = significant } = options;
  const values = "values" in options ? options.values : undefined;
  const range = "values" in options ? { min: 0, max: options.values.length - 1, step: 1 } : options;
  const position = (): number => {
    const distances = values?.map((stop) => Math.abs(stop - value.value));
    return distances ? distances.indexOf(Math.min(...distances)) : value.value;
  };
  const text = (): string => format(value.value);
  return control("slider", options, (props, label) => {
    const { min, max, step = 1 } = range;
    const input = h("input", { ...props, type: "range", min, max, step, value: position, "aria-valuetext": text });
    input.addEventListener("input", () => (value.value = values?.[input.valueAsNumber] ?? input.valueAsNumber));
    return [label, h("span.reading", { "aria-hidden": true }, text), input];
  });
}

export function toggle(options: ControlOptions<boolean>): HTMLElement {
  const { value } = options;
  return control("toggle", options, (props, label) => [
    label,
    h("input", { ...props, type: "checkbox", checked: value, on: { change: () => (value.value = !value.value) } }),
  ]);
}

export function textInput(options: ControlOptions<string> & { longest: number }): HTMLElement {
  const { value, longest } = options;
  return control("text", options, (props, label) => {
    const input = h("input", { ...props, type: "text", maxlength: longest, autocomplete: "off", value });
    input.addEventListener("input", () => (value.value = input.value));
    return [label, input];
  });
}

/** A typed number. One that is out of range, or off `step`, is refused with the reason. */
export function numberInput(
  options: ControlOptions<number> & { min: number; max: number; step?: number },
): HTMLElement {
  const { value, min, max, step = "any" } = options;
  return control("number", options, (props, label) => {
    const input = h("input", { ...props, type: "number", required: true, min, max, step, value });
    const problem = h("p.problem", { role: "status" });
    input.addEventListener("change", () => {
      problem.textContent = input.validity.valid ? "" : words.keptNumber(min, max, step === 1);
      if (input.validity.valid) value.value = input.valueAsNumber;
      else input.valueAsNumber = value.value;
    });
    return [label, input, problem];
  });
}
