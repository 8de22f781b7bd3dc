import { singleFileUrl } from "../platform/offline";
import { LANGUAGES } from "../strings/compiled";
import { menu as words } from "../strings/compiled/menu";
import { language } from "../strings/shell";
import { button, choicesOf, displayChoice, h, icon, more, segmented, themeChoice, type Child } from "../ui";
import { shortcutChoice } from "./keyboard";
import { chooseLanguage } from "./language";

function link(href: string, { label, hint }: { label: string; hint: string }, download?: string): HTMLElement {
  return h("div", h("a", { href, download }, label), h("p.hint", hint));
}

/** Each language has its own name, beside a globe, for those who cannot read the rest. */
function languageMenu(): HTMLElement {
  const buttons = Object.entries(LANGUAGES).map(([code, { name }]) => {
    const element = button({ label: name, onClick: () => chooseLanguage(code) });
    element.setAttribute("aria-pressed", String(code === document.documentElement.lang));
    return Object.assign(element, { lang: code });
  });
  return h(
    "div.control.languages",
    { role: "group", "aria-label": language.title },
    h("span", icon("globe"), language.title),
    h("div", buttons),
    h("p.hint", language.unreviewed, " ", language.reloads),
  );
}

/** The library and its examples. The single file has no folder beside it to take them from. */
function programming(): HTMLElement {
  const files = Object.entries(words.code.files).map(([name, hint]) =>
    link(`./lib/${name}`, { label: name, hint }, name),
  );
  return more(h("div.stack", h("p", words.code.howTo), files), words.code.title);
}

/** The content of the "Classroom" dialog: how the page looks, its keys, and what to take into the room. */
export function menuPanel(): Child {
  return [
    languageMenu(),
    segmented({ ...words.display, value: displayChoice, options: choicesOf(words.display.choices) }),
    segmented({ ...words.theme, value: themeChoice, options: choicesOf(words.theme.choices) }),
    segmented({ ...words.shortcuts, value: shortcutChoice, options: choicesOf(words.shortcuts.choices) }),
    h(
      "ul.keys",
      Object.entries(words.keys).map(([key, action]) => h("li", h("kbd", key), action)),
    ),
    h(
      "div.stack.take-away",
      singleFileUrl && link(singleFileUrl, words.file, "goodness.html"),
      link("#/lesson/worksheet", words.worksheet),
      singleFileUrl && programming(),
      singleFileUrl && !isSecureContext && h("p.callout", words.keep),
      h("p.hint", words.privacy),
    ),
  ];
}
