export const MAX_MEGABYTES = 20;
export const MAX_ROWS = 100_000;
export const MAX_COLUMNS = 1000;
export const MAX_CLASSES = 6;
