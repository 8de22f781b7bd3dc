// What the digit lab and the drawings page share: both put a model of 28 × 28 images through the same panels.
import "./page.css";
import "./panels.css";

export * from "./break";
export * from "./confusion";
export * from "./experiment";
export * from "./files";
export * from "./parts";
export * from "./why";
export * from "./work";
