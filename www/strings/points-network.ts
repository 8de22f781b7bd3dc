export { networkText } from "./compiled/networkText";
