// What those who use no pointer need: shortcuts, and a focus that is never lost.
import { preference } from "../ui";

/** One-key shortcuts can be switched off, since speech input sets them off by accident. */
export const shortcutChoice = preference("shortcuts", ["on", "off"]);

const TYPING = "textarea, select, dialog, input:not([type=range], [type=radio], [type=checkbox], [type=file])";

/** Presses the visible button whose `aria-keyshortcuts` is the key. */
export function pressShortcut(event: KeyboardEvent): void {
  if (shortcutChoice.value === "off" || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
    return;
  if (event.target instanceof Element && event.target.closest(TYPING)) return;
  const button = [...document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
    (each) => each.getAttribute("aria-keyshortcuts") === event.key.toUpperCase() && each.offsetParent,
  );
  if (!button) return;
  event.preventDefault();
  button.click();
}

const isUsable = (element: HTMLElement): boolean =>
  element.isConnected && !element.matches(":disabled") && !element.closest("[hidden], dialog:not([open])");

/** Moves a focus that would be lost to the nearest thing round it, or a screen reader would start again at the top. */
export function keepFocus(): void {
  let path: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (path.length === 0 || isUsable(path[0])) return;
    const nearest = path.find(isUsable);
    if (!nearest || (document.activeElement !== document.body && document.activeElement !== path[0])) return;
    if (!nearest.hasAttribute("tabindex") && nearest.tabIndex < 0) {
      nearest.tabIndex = -1;
      nearest.addEventListener("blur", () => nearest.removeAttribute("tabindex"), { once: true });
    }
    nearest.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled"] });
}
