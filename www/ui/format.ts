// A worker has no page to take the language from.
const locale = (): string => globalThis.document?.documentElement.lang ?? "en";
const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, options: Intl.NumberFormatOptions): string {
  if (!Number.isFinite(value)) return "–";
  const key = locale() + JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat(locale(), { ...options, signDisplay: "negative" });
  formats.set(key, formatter);
  return formatter.format(value).replace("-", "−");
}

const places = (digits: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

/** 60000 → "60,000". */
export const count = (value: number): string => format(value, places(0));

/** -0.5 → "−0.50". */
export const fixed = (value: number, digits = 2): string => format(value, places(digits));

/** 0.017 → "1.7%". */
export const percent = (share: number, digits = 1): string => format(share, { style: "percent", ...places(digits) });

/** 0.00030001 → "0.0003". */
export const significant = (value: number, digits = 3): string => format(value, { maximumSignificantDigits: digits });

/** 1234.5 → "1234.5": every digit, as it would be typed. */
export const exact = (value: number): string => format(value, { maximumFractionDigits: 20, useGrouping: false });

export const hasDecimalComma = (): boolean => fixed(0.5).includes(",");

/** "a, b, c". Numbers with a decimal comma are kept apart by semicolons. */
export function list(items: string[]): string {
  if (hasDecimalComma() && items.some((item) => /\d,\d/.test(item))) return items.join("; ");
  return items.join(locale().startsWith("zh") ? "、" : ", ");
}

/** "1.5, 2", or beside a decimal comma "1,5; 2": coordinates, and other runs of numbers. */
export const numberList = (items: string[]): string => items.join(hasDecimalComma() ? "; " : ", ");

/** A box for numbers goes by the browser's language and not the page's, and could take a typed 0,5 for 5. */
export function acceptDecimalComma(event: InputEvent): void {
  const isNumberBox = event.target instanceof HTMLInputElement && event.target.type === "number";
  if (!isNumberBox || !event.data?.includes(",") || !hasDecimalComma()) return;
  event.preventDefault();
  // Such a box has no other way to insert at its caret.
  document.execCommand("insertText", false, event.data.replaceAll(".", "").replace(",", "."));
}
