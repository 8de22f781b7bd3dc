import { computed, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { encode } from "uqr";
import { share as words } from "../strings/compiled/share";
import { button, h, more, svg, textInput, toggle, uniqueId, type Child } from "../ui";
import { linkToHere, room } from "./address-bar";
import { languageInLink } from "./language";
import { LONGEST_QUESTION, reach } from "./links";
import { address, type Route } from "./router";
import type { Offer } from "./share";

/** The most bytes that any QR code holds. */
const QR_BYTES = 2953;

interface Draft {
  hide: Signal<string[]>;
  ask: Signal<string>;
  /** What the page's own link said at the time. Another link starts a new draft. */
  from: string;
}

const drafts: Partial<Record<Route, Draft>> = {};

function draftHere(): Draft {
  const { route } = address.value;
  const { hide, ask } = room.value;
  const from = JSON.stringify([hide, ask]);
  if (drafts[route]?.from !== from) drafts[route] = { hide: signal(hide), ask: signal(ask), from };
  return drafts[route];
}

function onPage(selector: string): DOMStringMap[] {
  return [...document.querySelectorAll<HTMLElement>(`main ${selector}`)].map((element) => element.dataset);
}

function copyable(label: string, action: string, text: ReadonlySignal<string>): HTMLElement {
  const id = uniqueId();
  const outcome = signal({ text: "", message: "" });
  const input = h("input", { id, type: "text", readonly: true, value: text });
  input.addEventListener("focus", () => input.select());

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text.value);
      outcome.value = { text: text.value, message: words.copied };
    } catch {
      // There is no clipboard over plain http, as on a classroom network.
      input.focus();
      outcome.value = { text: text.value, message: words.copyByHand };
    }
  }
  return h(
    "div.control.copyable",
    h("label", { for: id }, label),
    input,
    button({ label: action, onClick: copy }),
    h("p.hint", { role: "status" }, () => outcome.value.text === text.value && outcome.value.message),
  );
}

function qrCode(link: string): Child {
  if (link.length > QR_BYTES) return h("p.callout", words.tooLarge(link.length, QR_BYTES));
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg.qr",
    { role: "img", "aria-label": words.qr, viewBox: `0 0 ${size} ${size}` },
    svg("path", { d: squares.join("") }),
  );
}

function hideList(hide: Signal<string[]>): Child {
  const controls = new Map(onPage("[data-key]").map(({ key = "", label }) => [key, label]));
  const boxes = [...controls].map(([key, label]) => {
    const change = (): void => {
      hide.value = hide.value.includes(key) ? hide.value.filter((other) => other !== key) : [...hide.value, key];
    };
    const box = h("input", { type: "checkbox", checked: () => hide.value.includes(key), on: { change } });
    return h("label", box, label);
  });
  const list = h("fieldset.hide-list", h("legend.hint", words.hideHint), boxes);
  const fold = more(list, words.hide);
  // Nobody should pass on a link without seeing what it hides.
  fold.toggleAttribute("open", hide.peek().length > 0);
  return boxes.length > 0 && fold;
}

/** The file's path differs on every computer, so only the part of a link after "#" can be passed on. */
function openLink(): HTMLElement {
  const id = uniqueId();
  const input = h("input", { id, type: "text", required: true, pattern: ".*#/.*", title: words.openHint });
  const submit = (event: Event): void => {
    event.preventDefault();
    location.hash = input.value.slice(input.value.indexOf("#")).trim();
  };
  return h(
    "form.control.copyable",
    { on: { submit } },
    h("label", { for: id }, words.open),
    input,
    h("button.button", words.go),
    h("p.hint", words.openHint),
  );
}

function embedCode(link: string): string {
  const style = "width: 100%; height: 720px; border: 0";
  return h("iframe", { title: document.title, style }).outerHTML.replace(
    " ",
    () => ` src="${link.replaceAll("&", "&amp;")}" `,
  );
}

/** The content of the "Share" dialog. */
export function sharePanel(): Child {
  const { hide, ask } = untracked(draftHere);
  const [{ shareNote, offer: offerText } = {}] = onPage("[data-share-note]");
  const offer = offerText ? (JSON.parse(offerText) as Offer) : undefined;
  const isTaken = signal(false);
  const linkFor = (embed: boolean): string =>
    linkToHere({ hide: hide.value, ask: ask.value.trim(), embed }, languageInLink(), isTaken.value ? offer?.query : "");
  const link = computed(() => linkFor(false));
  const code = computed(() => embedCode(linkFor(true)));
  const question = more(textInput({ ...words.ask, value: ask, longest: LONGEST_QUESTION }), words.askTitle);
  question.toggleAttribute("open", ask.peek() !== "");
  const who = reach(location.href);
  const isPlainHttp = who === "anyone" && location.protocol === "http:";
  const embed = [isPlainHttp && h("p.callout", words.plainHttp), copyable(words.code, words.copyCode, code)];
  return [
    h("p.muted", words.reach[who]),
    shareNote && h("p.callout", { hidden: isTaken }, shareNote),
    offer && toggle({ label: offer.label, hint: offer.hint, value: isTaken }),
    who !== "file" && (() => qrCode(link.value)),
    copyable(words.link, words.copyLink, link),
    who === "file" && openLink(),
    h("div", question, hideList(hide), who !== "file" && more(h("div.stack", embed), words.embed)),
  ];
}
