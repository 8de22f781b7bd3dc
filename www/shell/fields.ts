/** How one setting is written in a link. */
export interface Field<T> {
  initial: T;
  /** Returns undefined, or throws, if the text is not a valid value. */
  parse(text: string): T | undefined;
  format(value: T): string;
}

export function decimal(initial: number, min: number, max: number): Field<number> {
  const parse = (text: string): number | undefined => (text.trim() && +text >= min && +text <= max ? +text : undefined);
  return { initial, parse, format: String };
}

export function integer(initial: number, min: number, max: number): Field<number> {
  const field = decimal(initial, min, max);
  return { ...field, parse: (text) => (Number.isInteger(+text) ? field.parse(text) : undefined) };
}

export function oneOf<const T extends string | number>(initial: NoInfer<T>, values: readonly T[]): Field<T> {
  return {
    initial,
    parse: (text) => values.find((value) => String(value).toLowerCase() === text.toLowerCase()),
    format: String,
  };
}

export function flag(initial: boolean): Field<boolean> {
  return {
    initial,
    parse: (text) => (/^(1|true)$/i.test(text) ? true : /^(0|false)$/i.test(text) ? false : undefined),
    format: (value) => (value ? "1" : "0"),
  };
}

/** Any of `values`, separated by commas. */
export function someOf<const T extends string>(initial: NoInfer<T>[], values: readonly T[], least = 0): Field<T[]> {
  function parse(text: string): T[] | undefined {
    const names = [...new Set(text.toLowerCase().split(",").filter(Boolean))];
    const known = names.flatMap((name) => values.filter((value) => value.toLowerCase() === name));
    return known.length === names.length && known.length >= least ? known : undefined;
  }
  return { initial, parse, format: (value) => value.join(",") };
}

export type Schema = Record<string, Field<unknown>>;
export type Values<S extends Schema> = { [Key in keyof S]: S[Key]["initial"] };

function tryToParse(field: Field<unknown> | undefined, text: string): unknown {
  try {
    return field?.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads a link's query. Whatever is unknown or invalid is left at its default and named in `dropped`. */
export function parseQuery<S extends Schema>(schema: S, query: string): { values: Values<S>; dropped: string[] } {
  const values = Object.fromEntries(Object.entries(schema).map(([key, field]) => [key, field.initial]));
  const dropped = new Set<string>();
  for (const [key, text] of new URLSearchParams(query)) {
    const value = tryToParse(Object.hasOwn(schema, key) ? schema[key] : undefined, text);
    if (value === undefined) dropped.add(key);
    else values[key] = value;
  }
  return { values: values as Values<S>, dropped: [...dropped] };
}

/** Writes the values that differ from their defaults. */
export function formatQuery<S extends Schema>(schema: S, values: Partial<Values<S>>): string {
  const query = new URLSearchParams();
  for (const [key, field] of Object.entries(schema)) {
    const text = field.format(values[key] ?? field.initial);
    if (text !== field.format(field.initial)) query.set(key, text);
  }
  // Commas are legal here, and lists are easier to read with them.
  return query.toString().replaceAll("%2C", ",");
}

/** A saved item to open. A page takes it out of the link at once: it means nothing on another device. */
export const itemId: Field<string> = { initial: "", parse: (text) => text, format: String };
