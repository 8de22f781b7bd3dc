/** A column's numbers as text, with dates and times in the file's own spelling. */

import { significant } from "../../ui/format";

const HOUR = 3_600_000;
const two = (value: number): string => String(value).padStart(2, "0");

/** `dateFormat` is a column's. Its dates count days from 1970, and its times count hours. */
export function formatCell(value: number, dateFormat?: string): string {
  if (!dateFormat) return significant(value, 6);
  const isDate = dateFormat.includes("%d");
  const unit = dateFormat.includes("%S") ? 1000 : 60_000;
  const moment = new Date(Math.round((Math.abs(value) * (isDate ? 24 * Math.sign(value) : 1) * HOUR) / unit) * unit);
  // A duration may pass 24 hours.
  const hours = isDate ? moment.getUTCHours() : Math.floor(moment.getTime() / HOUR);
  const month = (month: "short" | "long") => (): string => moment.toLocaleString("en", { month, timeZone: "UTC" });
  const parts: Record<string, () => string | number> = {
    Y: () => moment.getUTCFullYear(),
    y: () => two(moment.getUTCFullYear() % 100),
    m: () => two(moment.getUTCMonth() + 1),
    b: month("short"),
    B: month("long"),
    d: () => two(moment.getUTCDate()),
    H: () => hours,
    I: () => hours % 12 || 12,
    p: () => (hours % 24 < 12 ? "AM" : "PM"),
    M: () => two(moment.getUTCMinutes()),
    S: () => two(moment.getUTCSeconds()),
  };
  return (!isDate && value < 0 ? "−" : "") + dateFormat.replace(/%(.)/g, (_, letter: string) => `${parts[letter]()}`);
}
