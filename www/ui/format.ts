// A worker has no page to take the language from.
const locale = globalThis.document?.documentElement.lang ?? "en";
const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, options: Intl.NumberFormatOptions): string {
  if (!Number.isFinite(value)) return "–";
  const key = JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat(locale, { ...options, signDisplay: "negative" });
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
