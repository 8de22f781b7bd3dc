export { reports } from "./compiled/reports";
