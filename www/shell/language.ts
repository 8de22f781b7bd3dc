// Loads the language that index.html chose, and changes it. Pages take their words once, so a change reloads.
import { effect } from "@preact/signals-core";
import { reloadSafely } from "../platform/reload";
import { LANGUAGES } from "../strings/compiled";
import { language as words } from "../strings/shell";
import { useTranslation } from "../strings/translate";
import { notifyError, remember } from "../ui";
import { withLanguage } from "./links";
import { address } from "./router";

/** From index.html: the code of the language that a tag such as "zh-CN" stands for, if there is one. */
declare function knownLanguage(tag: string | null): string | undefined;
/** From index.html: the language that a link or the menu asked for, as opposed to the browser. */
declare const askedLanguage: string | undefined;

const LONGEST_WAIT_MILLISECONDS = 15_000;

const page = document.documentElement;
const languageIn = (query = ""): string | undefined => knownLanguage(new URLSearchParams(query).get("lang"));

let inAddress = languageIn(address.peek().query);

/** What the address bar keeps after its "#". */
export const languageInAddress = (): string | undefined => inAddress;

/** What a shared link holds. Where nobody chose a language, each reader's browser does. */
export const languageInLink = (): string | undefined => inAddress ?? askedLanguage;

/** Resolves, with the address of the language's file, once the page can speak. Without the file it speaks English. */
export async function loadLanguage(): Promise<string | undefined> {
  const wanted = page.lang;
  effect(() => {
    const asked = languageIn(address.value.query);
    // Back leads to entries with a state, and must not undo a choice from the menu.
    if (!asked || history.state !== null) return;
    inAddress = asked;
    if (asked !== wanted) void reloadSafely();
  });

  const { load } = LANGUAGES[wanted];
  if (!load) return undefined;
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, LONGEST_WAIT_MILLISECONDS));
  const file = await Promise.race([load().catch(() => undefined), tooLate]);
  if (!file) {
    page.lang = "en";
    return void notifyError(words.notLoaded, { retry: reloadSafely });
  }
  useTranslation(file.default);
  return file.url;
}

export function chooseLanguage(code: string): void {
  remember("localStorage", "language", code);
  // The address says it too, since it outranks what is remembered, and storage may be switched off.
  inAddress = code;
  const url = new URL(location.href);
  const [path, query = ""] = url.hash.split(/\?(.*)/s);
  url.hash = `${path || "#/lesson"}?${withLanguage(query, code)}`;
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
  if (code !== page.lang) void reloadSafely();
}
