import { computed, effect, signal, Signal, untracked, type ReadonlySignal } from "@preact/signals-core";

/** A plain value, a signal, or a function of signals. The page follows the last two as they change. */
export type Live<T> = T | Held<T> | (() => T);
/** A signal, less its `valueOf`, by which TypeScript would take a function for one. */
type Held<T> = { readonly value: T; peek(): T };
type Plain = Node | string | number | false | null | undefined;
export type Child = Plain | Child[] | Held<Plain> | (() => Child);
type Attribute = string | number | boolean | null | undefined;
type Listeners = { [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => unknown };
export interface Props {
  on?: Listeners;
  [attribute: string]: Live<Attribute> | Listeners;
}

export function read<T>(value: Live<T>): T {
  if (value instanceof Signal) return value.value as T;
  return typeof value === "function" ? (value as () => T)() : (value as T);
}

let cleanups: (() => void)[] | undefined;

/** Runs `cleanup` when the `watch` or function child now being built is next rebuilt. */
export function onCleanup(cleanup: () => void): void {
  cleanups?.push(cleanup);
}

/** An effect that ends with the `watch` or function child that made it, so that rebuilt views do not leak. */
export function watch(run: () => void): void {
  onCleanup(
    effect(() => {
      const outer = cleanups;
      const own: (() => void)[] = [];
      cleanups = own;
      try {
        run();
      } finally {
        cleanups = outer;
      }
      return () => own.forEach((cleanup) => cleanup());
    }),
  );
}

/** Calls `run` with the value now, and whenever it is another. What `run` itself reads is not followed. */
export function follow<T>(value: Live<T>, run: (value: T) => void): void {
  const present = computed(() => read(value));
  watch(() => {
    const now = present.value;
    untracked(() => run(now));
  });
}

/** A computed value that changes only when its content does, so that what is built from it stays in place. */
export function stable<T>(get: () => T): ReadonlySignal<T> {
  let last: { value: T; json: string } | undefined;
  return computed(() => {
    const value = get();
    const json = JSON.stringify(value);
    if (!last || last.json !== json) last = { value, json };
    return last.value;
  });
}

/** A signal for a control: it shows what `get` gives, and hands any other value that it is given to `set`. */
export function twoWay<T>(get: () => T, set: (value: T) => void): Signal<T> {
  const shown = signal(get());
  let latest = shown.peek();
  watch(() => (shown.value = latest = get()));
  follow(shown, (value) => {
    if (value === latest) return;
    set(value);
    shown.value = latest = get();
  });
  return shown;
}

/** A view that is built again when `key` changes, and for nothing else that it reads. */
export function keyed<T>(key: Live<T>, view: (key: T) => Child): () => Child {
  const present = computed(() => read(key));
  return () => {
    const value = present.value;
    return untracked(() => view(value));
  };
}

/** The same, with nothing while there is no `value`. */
export function when<T>(value: Live<T | false | undefined>, view: (value: T) => Child): () => Child {
  return keyed(value, (now) => (now ? view(now) : undefined));
}

function setAttribute(element: Element, name: string, value: Attribute): void {
  // These two attributes only give a control's first state; the properties give its present one.
  if (name === "checked" || (name === "value" && !(element instanceof HTMLProgressElement))) {
    Object.assign(element, { [name]: value });
  } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}

function append(parent: ParentNode, child: Child): void {
  if (Array.isArray(child)) child.forEach((each) => append(parent, each));
  else if (child instanceof Node) parent.append(child);
  else if (typeof child === "string" || typeof child === "number") parent.append(String(child));
  else if (child) appendLive(parent, child);
}

function appendLive(parent: ParentNode, child: Held<Plain> | (() => Child)): void {
  const [start, end] = [new Text(), new Text()];
  parent.append(start, end);
  watch(() => {
    const now = read<Child>(child);
    while (start.nextSibling && start.nextSibling !== end) start.nextSibling.remove();
    const isText = typeof now === "string" || typeof now === "number";
    const text = isText ? String(now) : "";
    if (start.data !== text) start.data = text;
    if (isText) return;
    const fragment = new DocumentFragment();
    append(fragment, now);
    end.before(fragment);
  });
}

/** A tag's name, and then any classes, as in CSS: "p.hint". */
type Selector<Tags> = (keyof Tags & string) | `${keyof Tags & string}.${string}`;
type ElementOf<Tags, S> = Tags[(S extends `${infer Tag}.${string}` ? Tag : S) & keyof Tags];
type Content = Child[] | [Props, ...Child[]];

function build(namespace: string, selector: string, content: Content): Element {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS(`http://www.w3.org/${namespace}`, tag);
  if (classes.length > 0) element.classList.add(...classes);
  const { on = {}, ...attributes } = content[0]?.constructor === Object ? (content.shift() as Props) : {};
  append(element, content as Child[]);
  for (const [name, listener] of Object.entries(on)) element.addEventListener(name, listener as EventListener);
  for (const [name, value] of Object.entries(attributes as Record<string, Live<Attribute>>)) {
    if (typeof value === "function" || value instanceof Signal) watch(() => setAttribute(element, name, read(value)));
    else setAttribute(element, name, read(value));
  }
  return element;
}

/** Makes an element: `h("p.note", { on: { click } }, "Step ", step)`. Text is never read as markup. */
export function h<S extends Selector<HTMLElementTagNameMap>>(
  selector: S,
  ...content: Content
): ElementOf<HTMLElementTagNameMap, S> {
  return build("1999/xhtml", selector, content) as ElementOf<HTMLElementTagNameMap, S>;
}

/** As `h`, for SVG. */
export function svg<S extends Selector<SVGElementTagNameMap>>(
  selector: S,
  ...content: Content
): ElementOf<SVGElementTagNameMap, S> {
  return build("2000/svg", selector, content) as ElementOf<SVGElementTagNameMap, S>;
}

let lastId = 0;

export function uniqueId(): string {
  return `id-${++lastId}`;
}
