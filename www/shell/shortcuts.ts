import { preference } from "../ui/storage";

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
