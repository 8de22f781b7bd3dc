// The formats that a message can name, as in {share, percent, 2}. Each gets the value, the language and its style.
import * as format from "../ui/format";

type Item = string | number;

export const plain = (value: Item): string => (typeof value === "number" ? format.exact(value) : value);
export const count = format.count;
export const fixed = (value: number, _: string, digits = "2"): string => format.fixed(value, Number(digits));
export const percent = (share: number, _: string, digits = "1"): string => format.percent(share, Number(digits));
export const significant = (value: number, _: string, digits = "3"): string =>
  format.significant(value, Number(digits));
export const signed = (value: number): string => `${value > 0 ? "+" : ""}${format.significant(value, 2)}`;

export const list = (items: Item[]): string => format.list(items.map(plain));
export const sum = (items: Item[]): string => items.map(plain).join(" + ");

// A select works out all of its cases, so these may get a value that was left out.
export const short = (text = "", _?: string, most: string | number = 24): string =>
  text.length > Number(most) ? `${text.slice(0, Number(most))}…` : text;
export const capital = (text = "", language: string): string =>
  text.replace(/^./, (first) => first.toLocaleUpperCase(language));
export const lower = (text = "", language: string): string => text.toLocaleLowerCase(language);
