// An ESLint rule that refuses what the oldest supported browsers lack. It goes by types, so it knows methods too.
import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "./browsers.js";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {import("typescript").Type} Type */

/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} name @returns {Feature | undefined} */
const globalFeature = (name) => javascript.builtins[name] ?? api[name] ?? api.Window[name];

/** The names of a type and of all that it inherits from. @param {Type} type @returns {string[]} */
const lineage = (type) => [type.symbol?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(lineage)];

/** @param {Feature | undefined} feature */
function browsersWithout(feature) {
  return Object.entries(OLDEST_BROWSERS).filter(([browser, oldest]) => {
    const support = feature?.__compat?.support[/** @type {keyof typeof OLDEST_BROWSERS} */ (browser)];
    const plain = [support ?? []].flat().filter((entry) => !entry.flags && !entry.prefix && !entry.alternative_name);
    const since = plain.map((entry) => parseFloat(String(entry.version_added).replace("≤", "")));
    return support && !since.some((version) => version <= Number(oldest));
  });
}

/** @type {import("eslint").Rule.RuleModule} */
export const oldestBrowsers = {
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;

    /** @param {import("estree").Identifier & import("eslint").Rule.NodeParentExtension} node */
    function featureOf(node) {
      const { parent, name } = node;
      if (parent.type !== "MemberExpression" || parent.property !== node) return globalFeature(name);
      // Calling it with ?. is the way to use something that may be missing.
      if (parent.parent.type === "CallExpression" && "optional" in parent.parent && parent.parent.optional) return;
      const type = getTypeAtLocation(parent.object).getNonNullableType();
      const owners = [context.sourceCode.getText(parent.object), ...lineage(type)].map(globalFeature);
      return owners.map((owner) => owner?.[`${name}_static`] ?? owner?.[name]).find(Boolean);
    }

    return {
      Identifier(node) {
        if (!["MemberExpression", "CallExpression", "NewExpression"].includes(node.parent.type)) return;
        const file = getSymbolAtLocation(node)?.declarations?.[0]?.getSourceFile();
        if (!file || !program.isSourceFileDefaultLibrary(file)) return;
        const lacking = browsersWithout(featureOf(node)).map((browser) => browser.join(" "));
        if (lacking.length > 0) context.report({ node, message: `${node.name} is not in ${lacking.join(", ")}.` });
      },
    };
  },
};
