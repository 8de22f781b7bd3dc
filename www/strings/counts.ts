import { count } from "../ui/format";

/** 1 → "1 row"; 2000 → "2,000 rows". */
export const some = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;
