// The project that is open. Every change to it is saved at once.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { itemsOf, readItem, unusedName, WorkingCopy, type Item } from "../saved/store";
import { drawings as text } from "../strings/drawings";
import { Bin, follow, Latest, notifyError } from "../ui";
import { recall, remember } from "../ui/storage";
import { projectKind } from "./kind";
import { blankProject, fileOf, merged, projectFrom, without, type Project } from "./project";

export interface Workbench {
  project: ReadonlySignal<Project>;
  /** There is none until the first change. */
  item: ReadonlySignal<Item | undefined>;
  /** Returns whether it was made. If `how` throws, the user is told and nothing changes. */
  change: (how: (project: Project) => Project) => boolean;
  /** Deletes these classes and drawings, and offers to undo it. */
  remove: (part: Project) => void;
  /** Opens a saved project, or with no id a new one. The last one stays in the store. */
  open: (id?: string) => Promise<void>;
}

const LAST_OPEN = "project";

function createWorkbench(): Workbench {
  const project = signal(blankProject());
  const copy = signal(new WorkingCopy());
  const unsaved = signal(0);
  const opening = new Latest();
  const item = computed(() => itemsOf(projectKind).find(({ id }) => id === copy.value.item.value?.id));

  function change(how: (project: Project) => Project): boolean {
    try {
      project.value = how(project.peek());
    } catch (error) {
      notifyError(error);
      return false;
    }
    opening.abort();
    const { classes, drawings } = project.peek();
    const about = text.about(classes.length, drawings.length);
    const work = { kind: projectKind, name: unusedName(text.projectName), about, content: fileOf(project.peek()) };
    unsaved.value++;
    void copy
      .peek()
      .save(work)
      .finally(() => unsaved.value--);
    return true;
  }

  const bin = new Bin<Project>(
    (parts) =>
      text.deleted(
        parts.flatMap(({ classes }) => classes),
        parts.flatMap(({ drawings }) => drawings).length,
      ),
    (parts) => {
      // A drawing brings its class back too, in case that has been deleted or renamed since.
      const drawings = parts.flatMap((part) => part.drawings);
      const classes = [...parts.flatMap((part) => part.classes), ...drawings.map(({ label }) => label)];
      change((now) => merged(now, { classes, drawings }));
    },
  );

  function remove(part: Project): void {
    if (change((now) => without(now, part))) bin.add([part]);
  }

  async function open(id?: string): Promise<void> {
    const signal = opening.start();
    try {
      const entry = id ? await readItem(projectKind, id) : undefined;
      signal.throwIfAborted();
      const found = entry ? projectFrom(new TextEncoder().encode(entry.content)) : blankProject();
      if (entry?.item.id !== copy.peek().item.peek()?.id) bin.empty();
      batch(() => {
        project.value = found;
        copy.value = new WorkingCopy(entry?.item);
      });
    } catch (error) {
      notifyError(error);
    }
  }

  // Another tab, or the Saved page, may change or delete the project.
  const isBehind = computed(() => unsaved.value === 0 && item.value?.revision !== copy.value.item.value?.revision);
  follow(isBehind, (behind) => behind && void open(item.peek()?.id));

  const last = recall("sessionStorage", LAST_OPEN) ?? recall("localStorage", LAST_OPEN);
  follow(
    () => item.value?.id,
    (id) => id && (["sessionStorage", "localStorage"] as const).forEach((store) => remember(store, LAST_OPEN, id)),
  );
  void open(last);
  return { project, item, change, remove, open };
}

/** The page and the lesson work on the same project. */
export const bench = createWorkbench();
