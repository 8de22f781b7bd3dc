import { batch, computed, effect, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { short } from "../strings/formats";
import { lesson } from "../strings/compiled/lesson";
import { shell } from "../strings/shell";
import { notifyError, recall, remember, settingKeys, untilChanged } from "../ui";
import { linked } from "./address-bar";
import { formatQuery, parseQuery, type Schema, type Values } from "./fields";
import { ROOM, withLanguage } from "./links";
import { address, type Address, type Route } from "./router";

export { decimal, flag, integer, oneOf, someOf, type Field, type Values } from "./fields";

export type Settings<S extends Schema> = { [Key in keyof S]: Signal<S[Key]["initial"]> };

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
export function linkSettings<S extends Schema>(route: Route, schema: S): Settings<S> {
  return followAddress(schema, () => address.value.route === route && route);
}

/** The same for a step of a lesson, which starts from `setup` and links only what has changed since. */
export function stepSettings<S extends Schema>(
  { name, shown, setup }: { name: string; shown: ReadonlySignal<boolean>; setup: string },
  schema: S,
): Settings<S> {
  const { values, dropped } = parseQuery(schema, setup.replaceAll(/\s/g, ""));
  if (dropped.length > 0) throw new Error(lesson.badSetup(dropped.join(", ")));
  const fields = Object.entries(schema).map(([key, field]) => [key, { ...field, initial: values[key] }]);
  return followAddress(Object.fromEntries(fields) as S, () => shown.value && `lesson/${name}`);
}

/** `place` names the settings in the tab's storage, and is false while they are not on show. */
function followAddress<S extends Schema>(schema: S, place: () => string | false): Settings<S> {
  const settings = looseSettings<Schema>(schema);
  const entries = Object.entries(settings);
  for (const [key, setting] of entries) settingKeys.set(setting, key);
  const query = computed(() => formatQuery<Schema>(schema, valuesOf(settings)));

  function load(text: string): void {
    const { values, dropped } = parseQuery<Schema>({ ...schema, ...ROOM }, withLanguage(text));
    batch(() => {
      for (const [key, setting] of entries) {
        // An equal list is left alone, or the same link would restart training.
        if (schema[key]?.format(values[key]) !== schema[key]?.format(setting.value)) setting.value = values[key];
      }
    });
    const named = dropped.slice(0, 8).map((key) => short(key));
    if (named.length > 0) notifyError(shell.dropped(named, dropped.length > 8), { until: untilChanged(address) });
  }

  // Following a link with settings starts a visit. History entries of the same visit all show its latest settings,
  // so that Back never undoes work; an entry of an earlier visit brings back what that visit ended with.
  const visit = signal<{ id: number; place: string }>();

  function arrive(entry: Address, place: string): void {
    const lastVisit = visit.value?.id ?? Number(recall("sessionStorage", `visit:${place}`) ?? Math.random());
    const resumes = entry.visit === undefined ? entry.query === undefined : entry.visit === lastVisit;
    const id = resumes ? lastVisit : (entry.visit ?? Math.random());
    if (!resumes) load(entry.query ?? "");
    else if (!visit.value) load(recall("sessionStorage", `link:${place}`) ?? "");
    visit.value = { id, place };
    linked.value = { address: entry, visit: id, query };
  }

  effect(() => {
    const [entry, name] = [address.value, place()];
    if (name) untracked(() => arrive(entry, name));
  });
  // The address bar lags a little, so a reload goes by this.
  effect(() => {
    if (!visit.value) return;
    remember("sessionStorage", `visit:${visit.value.place}`, String(visit.value.id));
    remember("sessionStorage", `link:${visit.value.place}`, query.value);
  });
  return settings as Settings<S>;
}
