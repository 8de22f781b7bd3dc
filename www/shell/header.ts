import { shell } from "../strings/shell";
import { h, icon } from "../ui";
import { address, ROUTES } from "./router";
import { room } from "./settings";

export function header(): HTMLElement {
  const links = ROUTES.map((route) =>
    h("a", { href: `#/${route}`, "aria-current": () => address.value.route === route && "page" }, shell.routes[route]),
  );
  return h(
    "header",
    { class: "header", hidden: () => room.value?.embed.value },
    h("span", { class: "brand" }, icon("logo"), h("span", {}, shell.name)),
    h("nav", { "aria-label": shell.navigation }, links),
  );
}
