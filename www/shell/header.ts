import { shell } from "../strings/shell";
import { button, dialog, h, icon, lazy, withShortcut, type Child } from "../ui";
import { linkToHere, room } from "./address-bar";
import { languageInLink } from "./language";
import { address, ROUTES, type Route } from "./router";

/** Leads back to the part of the route that the user left, such as a step of the lesson. */
function routeLink(route: Route): HTMLElement {
  let left = "";
  const href = (): string => {
    const isHere = address.value.route === route;
    if (isHere) left = address.value.part;
    return left && !isHere ? `#/${route}/${left}` : `#/${route}`;
  };
  return h("a", { href, "aria-current": () => address.value.route === route && "page" }, shell.routes[route]);
}

export function header(): Child {
  const shareDialog = dialog(shell.share, () => lazy(import("./share-panel"), ({ sharePanel }) => sharePanel()));
  const menuDialog = dialog(shell.menu, () => lazy(import("./menu"), ({ menuPanel }) => menuPanel()));
  const bar = h(
    "header.header",
    { hidden: () => room.value.embed },
    h("span.brand", icon("logo"), h("span", shell.name)),
    h("nav", { "aria-label": shell.navigation }, ROUTES.filter((route) => route !== "reports").map(routeLink)),
    h(
      "div.header-actions",
      button({ label: shell.share, icon: "share", kind: "quiet", onClick: shareDialog.open }),
      withShortcut("?", button({ label: shell.menu, icon: "menu", kind: "quiet", onClick: menuDialog.open })),
    ),
  );
  return [bar, shareDialog.element, menuDialog.element];
}

/** An embedded page has no header, so this is its way out. */
export function embedFooter(): HTMLElement {
  const href = (): string | false => room.value.embed && linkToHere({ ...room.value, embed: false }, languageInLink());
  return h("footer.embed-footer", { hidden: () => !href() }, h("a", { href, target: "_blank" }, shell.openInFull));
}
