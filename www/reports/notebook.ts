// The answers that this tab is writing. A new tab starts blank, since computers are shared.
import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { items, itemsOf, listed, readItem, WorkingCopy, type Entry, type Item } from "../saved/store";
import { recall, remember } from "../ui";
import { answersKind, answersWork, hasWork, type Report } from "./report";

export class Notebook {
  private readonly now = signal<Report>();
  private readonly copy = signal(new WorkingCopy());
  private readonly ready: Promise<void>;
  readonly report: ReadonlySignal<Report | undefined> = this.now;
  /** The newest stored work on this lesson, while this tab has none. */
  readonly earlier = signal<Entry<Report>>();

  constructor(private readonly lesson: string) {
    this.ready = this.resume();
    const isDeleted = computed(() => {
      const own = this.copy.value.item.value ?? this.earlier.value?.item;
      return own && !items.value.some(({ id }) => id === own.id);
    });
    isDeleted.subscribe((deleted) => deleted && queueMicrotask(() => this.open()));
  }

  private async resume(): Promise<void> {
    await listed;
    const own = await readItem(answersKind, recall("sessionStorage", `answers:${this.lesson}`) ?? "");
    if (own) return this.open(own);
    for (const { id } of itemsOf(answersKind)) {
      const entry = await readItem(answersKind, id);
      if (entry?.content.lesson === this.lesson) return void (this.earlier.value = entry);
    }
  }

  private pointAt(item: Item | undefined): void {
    remember("sessionStorage", `answers:${this.lesson}`, item?.id ?? "");
  }

  /** Goes on with stored work, or with none starts afresh. */
  open(entry?: Entry<Report>): void {
    this.earlier.value = undefined;
    this.copy.value = new WorkingCopy(entry?.item);
    this.now.value = entry?.content;
    this.pointAt(entry?.item);
  }

  /** Nothing is stored until there is a guess or an answer. */
  async change(make: (report: Report | undefined) => Report | undefined): Promise<void> {
    await this.ready;
    const made = make(this.now.peek());
    const copy = this.copy.peek();
    if (!made) return;
    const report = (this.now.value = { ...made, changed: Date.now() });
    if (!hasWork(report) && !copy.item.peek()) return;
    this.earlier.value = undefined;
    await copy.save(answersWork(report));
    if (copy === this.copy.peek()) this.pointAt(copy.item.peek());
  }
}

const notebooks = new Map<string, Notebook>();

export function notebookFor(lesson: string): Notebook {
  const notebook = notebooks.get(lesson) ?? new Notebook(lesson);
  notebooks.set(lesson, notebook);
  return notebook;
}
