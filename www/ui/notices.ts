import { kit } from "../strings/shell";
import { button } from "./button";
import { h } from "./dom";

export interface NoticeOptions {
  /** An error stays until it is closed; anything else goes by itself unless it offers an action. */
  kind?: "info" | "error";
  action?: { label: string; run: () => void };
}

const MOST_SHOWN = 3;
const INFO_MILLISECONDS = 6000;

export const notices = h("div", { class: "notices", "aria-live": "polite" });

/** Tells the user something without stopping them. Returns a function that takes the notice away. */
export function notify(message: string, { kind = "info", action }: NoticeOptions = {}): () => void {
  const close = (): void => notice.remove();
  const notice = h(
    "div",
    { class: `notice ${kind}`, role: kind === "error" && "alert" },
    h("p", {}, message),
    action &&
      button({
        label: action.label,
        onClick: () => {
          close();
          action.run();
        },
      }),
    button({ label: kit.close, icon: "close", iconOnly: true, kind: "quiet", onClick: close }),
  );
  for (const other of [...notices.children]) if (other.firstChild?.textContent === message) other.remove();
  notices.append(notice);
  if (notices.children.length > MOST_SHOWN) notices.firstChild?.remove();
  if (kind === "info" && !action) setTimeout(close, INFO_MILLISECONDS);
  return close;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows a message or a caught error, with "Try again" if `retry` is given. */
export function notifyError(error: unknown, retry?: () => void): () => void {
  return notify(messageOf(error), { kind: "error", ...(retry && { action: { label: kit.retry, run: retry } }) });
}

export function notifyUndo(message: string, undo: () => void): () => void {
  return notify(message, { action: { label: kit.undo, run: undo } });
}
