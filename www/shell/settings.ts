import { batch, computed, effect, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { shell } from "../strings/shell";
import { untilChanged } from "../ui/cancel";
import { hiddenKeys, settingKeys } from "../ui/hideable";
import { notifyError } from "../ui/notices";
import { recall, remember } from "../ui/storage";
import { flag, formatQuery, parseQuery, type Field, type Schema, type Values } from "./fields";
import { address, rewriteAddress, type Route } from "./router";

export { decimal, flag, integer, oneOf, someOf, type Field, type Values } from "./fields";

export type Settings<S extends Schema> = { [Key in keyof S]: Signal<S[Key]["initial"]> };

const names: Field<string[]> = { initial: [], parse: (text) => text.split(",").filter(Boolean), format: String };

/** What any route's link may hold besides its own settings: the controls to hide, and whether to drop the header. */
export const ROOM = { hide: names, embed: flag(false) };

/** Safari refuses more than 100 history updates in 10 seconds. */
const WRITE_MILLISECONDS = 150;

const linked = signal<Partial<Record<Route, Settings<typeof ROOM> & { query: ReadonlySignal<string> }>>>({});

/** The present route's link: its query as it stands now, and what that says about the room. */
export const room = computed(() => linked.value[address.value.route]);

effect(() => {
  hiddenKeys.value = room.value?.hide.value ?? [];
});

/** A link that opens a route with these settings, and the defaults for all others. */
export function linkTo<S extends Schema>(route: Route, schema: S, values: Partial<Values<S>>): string {
  return `#/${route}?${formatQuery(schema, values)}`;
}

/** One signal a field, tied to no link: for a view that is used outside its own route. */
export function looseSettings<S extends Schema>(schema: S, values: Partial<Values<S>> = {}): Settings<S> {
  const entries = Object.entries(schema).map(([key, field]) => [key, signal(values[key] ?? field.initial)]);
  return Object.fromEntries(entries) as Settings<S>;
}

export function valuesOf<S extends Schema>(settings: Settings<S>): Values<S> {
  return Object.fromEntries(
    Object.entries<Signal<unknown>>(settings).map(([key, { value }]) => [key, value]),
  ) as Values<S>;
}

/** One signal a field, kept in step with the address bar while `route` is shown. Call it once a route. */
export function linkSettings<S extends Schema>(route: Route, ownSchema: S): Settings<S> {
  const schema: Schema = { ...ownSchema, ...ROOM };
  const settings = looseSettings(schema);
  const entries = Object.entries(settings);
  for (const [key, setting] of entries) settingKeys.set(setting, key);
  const query = computed(() => formatQuery(schema, valuesOf(settings)));

  function load(text: string): void {
    const { values, dropped } = parseQuery(schema, text);
    batch(() => {
      for (const [key, setting] of entries) {
        // An equal list is left alone, or the same link would restart training.
        if (schema[key]?.format(values[key]) !== schema[key]?.format(setting.value)) setting.value = values[key];
      }
    });
    if (dropped.length > 0) notifyError(shell.dropped(dropped), { until: untilChanged(address) });
  }

  // Following a link with settings starts a visit. History entries of the same visit all show its latest settings,
  // so that Back never undoes work; an entry of an earlier visit brings back what that visit ended with.
  let visit: number | undefined;
  effect(() => {
    const { route: shown, query: asked } = address.value;
    if (shown !== route) return;
    const entryVisit = (history.state as { visit?: number } | null)?.visit;
    const resumes = entryVisit === undefined ? asked === undefined : entryVisit === visit;
    if (resumes && visit !== undefined) return;
    visit = entryVisit ?? Math.random();
    untracked(() => load((resumes ? recall("sessionStorage", `link:${route}`) : asked) ?? ""));
  });

  let timer: number | undefined;
  function write(): void {
    timer = undefined;
    remember("sessionStorage", `link:${route}`, query.value);
    const [path = ""] = location.hash.split("?");
    if (address.value.route !== route || !path.toLowerCase().startsWith(`#/${route}`)) return;
    rewriteAddress({ visit }, query.value ? `${path}?${query.value}` : path);
  }
  effect(() => {
    void [query.value, address.value];
    if (timer !== undefined) return;
    untracked(write);
    timer = window.setTimeout(write, WRITE_MILLISECONDS);
  });

  linked.value = { ...linked.peek(), [route]: { ...(settings as Settings<typeof ROOM>), query } };
  return settings as Settings<S>;
}
