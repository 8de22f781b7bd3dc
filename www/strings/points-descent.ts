export { descentText } from "./compiled/descentText";
