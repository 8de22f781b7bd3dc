import { button } from "./button";
import { isAbort } from "./cancel";
import { h } from "./dom";
import { words } from "./words";

export interface NoticeOptions {
  /** An error stays until it is closed. Anything else goes by itself, unless it offers an action. */
  kind?: "info" | "error";
  action?: { label: string; run: () => void };
  /** Aborts when the notice stops being true, which takes it away. */
  until?: AbortSignal;
  onClose?: () => void;
}

/** Errors are not counted: they are never pushed out. */
const MOST_SHOWN = 3;
const INFO_MILLISECONDS = 6000;

export const notices = h("div.notices", { "aria-live": "polite" });

interface Notice extends NoticeOptions {
  message: string;
  close: () => void;
}

/** Oldest first. */
const shown = new Set<Notice>();

function makeRoom({ message, kind }: Notice): void {
  for (const other of shown) {
    // Two offers to undo may read alike, and still bring back different things.
    if (other.message === message && (other.kind === "error" || !other.action)) other.close();
  }
  const others = [...shown].filter((other) => other.kind !== "error");
  if (kind !== "error" && others.length >= MOST_SHOWN) (others.find((other) => !other.action) ?? others[0]).close();
}

/** Tells the user something without stopping them. */
export function notify(message: string, options: NoticeOptions = {}): void {
  const { kind = "info", action, until, onClose } = options;
  if (until?.aborted) return;
  const notice = { ...options, message, close };
  function close(): void {
    if (!shown.delete(notice)) return;
    element.remove();
    onClose?.();
  }
  function act(): void {
    close();
    try {
      action?.run();
    } catch (error) {
      notifyError(error);
    }
  }
  const element = h(
    "div",
    { class: `notice ${kind}`, role: kind === "error" && "alert" },
    h("p", message),
    action && button({ label: action.label, onClick: act }),
    button({ label: words.close, icon: "close", iconOnly: true, kind: "quiet", onClick: close }),
  );
  makeRoom(notice);
  shown.add(notice);
  notices.append(element);
  until?.addEventListener("abort", close);
  if (kind === "info" && !action) setTimeout(close, INFO_MILLISECONDS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? words.fromCore(error.message) : String(error);
}

/** Shows a message or a caught error. Work that the page itself aborted is no news, and shows nothing. */
export function notifyError(error: unknown, { retry, until }: { retry?: () => void; until?: AbortSignal } = {}): void {
  if (isAbort(error)) return;
  notify(messageOf(error), { kind: "error", until, action: retry && { label: words.retry, run: retry } });
}

/** Offers the way back. `until` must abort as soon as `undo` would overwrite newer work. */
export function notifyUndo(message: string, undo: () => void, until: AbortSignal): void {
  notify(message, { action: { label: words.undo, run: undo }, until });
}

/** Deletions from one list. They share one notice, whose Undo brings them all back beside any newer work. */
export class Bin<T> {
  private deleted: T[] = [];
  private notice?: AbortController;

  constructor(
    private readonly describe: (deleted: T[]) => string,
    private readonly restore: (deleted: T[]) => unknown,
  ) {}

  /** Ends the offer to undo. */
  empty(): void {
    this.notice?.abort();
  }

  add(things: T[]): void {
    const all = [...this.deleted, ...things];
    this.empty();
    this.notice = new AbortController();
    this.deleted = all;
    notify(this.describe(all), {
      action: { label: words.undo, run: () => this.restore(all) },
      until: this.notice.signal,
      onClose: () => (this.deleted = []),
    });
  }
}
