export { kit } from "./compiled/kit";
export { language } from "./compiled/language";
export { shell } from "./compiled/shell";
