/** Counts in sentences. A worker uses them too, and has no page to take the language from. */

export const count = (value: number): string => value.toLocaleString("en");

export const some = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;
