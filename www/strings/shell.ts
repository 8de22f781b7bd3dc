export { kit } from "./compiled/kit";
export { language } from "./compiled/language";
export { menu } from "./compiled/menu";
export { share } from "./compiled/share";
export { shell } from "./compiled/shell";
