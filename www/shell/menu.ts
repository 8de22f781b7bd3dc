import { singleFileUrl } from "../platform/offline";
import { menu as words } from "../strings/compiled/menu";
import { choicesOf, displayChoice, h, more, segmented, themeChoice, type Child } from "../ui";
import { languageMenu } from "./language";
import { shortcutChoice } from "./shortcuts";

function link(href: string, { label, hint }: { label: string; hint: string }, download?: string): HTMLElement {
  return h("div", h("a", { href, download }, label), h("p.hint", hint));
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
