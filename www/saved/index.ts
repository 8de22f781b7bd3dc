// The page that lists everything this browser keeps.
import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { drawingsKind, modelKind, runKind } from "../digits/kinds";
import { projectKind } from "../drawings/kind";
import { paintedKind } from "../points/data/kind";
import { tableKind } from "../points/table/kind";
import { answersKind } from "../reports/report";
import { go } from "../shell/router";
import { reports } from "../strings/compiled/reports";
import { saved as text } from "../strings/saved";
import { button, dialog, download, h, keyed, lazy, notifyError, type Child } from "../ui";
import "./saved.css";
import { clearDevice, deleteItems, isUnstored, items, listed, readItem, renameItem } from "./store";
import type { Entry, Item, Kind } from "./store";

const KINDS: Kind<unknown>[] = [modelKind, runKind, drawingsKind, projectKind, tableKind, paintedKind, answersKind];

const LONGEST_NAME = 100;

/** The name as a heading or, while `editing`, in a box. Enter or leaving the box keeps it, and Escape does not. */
function nameOf(item: ReadonlySignal<Item>, editing: ReadonlySignal<boolean>, finish: () => void): Child {
  function box(): HTMLElement {
    const { id, name } = item.value;
    const input = h("input", { type: "text", value: name, maxlength: LONGEST_NAME, "aria-label": text.newName });
    input.addEventListener("blur", () => {
      if (input.value.trim() && input.value !== name) void renameItem(id, input.value.trim());
      finish();
    });
    input.addEventListener("keydown", (event) => {
      if (event.key === "Escape") input.value = name;
      if (event.isComposing || (event.key !== "Escape" && event.key !== "Enter")) return;
      event.preventDefault();
      input.blur();
    });
    queueMicrotask(() => {
      input.focus();
      input.select();
    });
    return input;
  }
  return keyed(editing, (isEditing) => (isEditing ? box() : h("h2", () => item.value.name)));
}

function row(first: Item): HTMLElement {
  const item = computed(() => items.value.find(({ id }) => id === first.id) ?? first);
  // An item of a kind that only a newer release knows can still be renamed and deleted.
  const kind = computed(() => KINDS.find(({ name }) => name === item.value.kind));
  const editing = signal(false);

  async function withEntry(use: (kind: Kind<unknown>, entry: Entry) => unknown): Promise<void> {
    try {
      const entry = kind.value && (await readItem(kind.value, first.id));
      if (!kind.value || !entry) throw new Error(text.gone);
      await use(kind.value, entry);
    } catch (error) {
      notifyError(error);
    }
  }
  const open = (): unknown => withEntry((kind, { item, content }) => go(kind.link(item, content)));
  const toFile = (): unknown =>
    withEntry(async (kind, { item, content }) => {
      const file = await kind.toFile(content, item);
      download(file.name, file, file.type || undefined);
    });

  function details(): string {
    const { about, changed, bytes } = item.value;
    return [kind.value?.label, about, text.date(changed), text.size(bytes)].filter(Boolean).join(" · ");
  }
  const rename = button({ label: text.rename, kind: "quiet", onClick: () => (editing.value = true) });
  function finishRenaming(): void {
    editing.value = false;
    rename.focus();
  }
  const disabled = (): boolean => !kind.value;
  return h(
    "li",
    h(
      "div.saved-words",
      nameOf(item, editing, finishRenaming),
      h("p.hint", details),
      () => isUnstored(item.value) && h("p.saved-warning", text.unstored),
    ),
    h(
      "div.row",
      { role: "group", "aria-label": () => item.value.name },
      button({ label: text.open, disabled, onClick: open }),
      button({ label: text.toFile, kind: "quiet", disabled, onClick: toFile }),
      rename,
      button({ label: text.remove, kind: "quiet", once: true, onClick: () => deleteItems([first.id]) }),
    ),
  );
}

function clearing(): Child {
  const { element, open } = dialog(text.clear, () => [
    h("p", () => text.clearWarning(items.value.length)),
    h(
      "div.row",
      button({ label: text.clearConfirm, kind: "primary", onClick: clearDevice }),
      button({ label: text.cancel, onClick: () => element.close() }),
    ),
  ]);
  return h("div.row.saved-clear", button({ label: text.clear, onClick: open }), h("p.hint", text.clearHint), element);
}

export function page(): HTMLElement {
  // Rows are built again only when items come or go, so a run that saves itself does not interrupt a renaming.
  const ids = (): string => String(items.value.map(({ id }) => id).sort());
  const rows = keyed(ids, () => items.value.map(row));
  return h(
    "div.page.stack.saved",
    h("h1", text.title),
    h("p.muted", text.lead),
    lazy(listed, () => [
      h("ul", { id: "saved-list" }, rows),
      h("p.callout", { hidden: () => items.value.length > 0 }, text.empty),
      h("p", h("a", { href: "#/reports" }, reports.open.label)),
      clearing(),
    ]),
  );
}
