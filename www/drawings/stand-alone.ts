// One HTML file that recognises a project's symbols, with the library and the model inside it.
import { drawings as text } from "../strings/drawings";
import { kit } from "../strings/shell";
import template from "./stand-alone.html?raw";

function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export async function standAlonePage(title: string, model: Uint8Array): Promise<string> {
  const response = await fetch("./lib/goodness.js").catch(() => undefined);
  if (!response?.ok) throw new Error(kit.notLoaded);
  const library = (await response.text()).replaceAll("</script", "<\\/script");
  const { invitation, clear, noneOfThese } = text;
  // With no "<" left in it, the user's title cannot end the script.
  const data = JSON.stringify({ title, invitation, clear, noneOfThese, model: base64(model) }).replaceAll(
    "<",
    "\\u003c",
  );
  const scripts = [`const recogniser = ${data};`, library].map((code) => `<script>${code}</script>`);
  return template.replace("</body>", () => `${scripts.join("\n")}\n</body>`);
}
