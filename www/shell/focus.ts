// When the control that has the focus goes away, a screen reader would start again from the top of the page.

const isUsable = (element: HTMLElement): boolean =>
  element.isConnected && !element.matches(":disabled") && !element.closest("[hidden], dialog:not([open])");

/** Moves a focus that would be lost to the nearest thing round it that is still there. */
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
