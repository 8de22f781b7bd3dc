import { controlText as words } from "./compiled/controlText";

/** The core names the shapes and the choices. */
export const controlText: typeof words & Record<"shapes" | "choices", Record<string, string>> = words;
