import { expect, test } from "@playwright/test";
import { coreTemplates } from "../../scripts/lib/languages/core.js";
import { allEnglish, compare, readLanguage, translations } from "../../scripts/lib/languages/files.js";
import { fromCore, useTranslation } from "../../www/strings/translate";

for (const code of translations()) {
  test(`${code}.yaml has every message, no other, and the right placeholders`, () => {
    const { faults } = compare(allEnglish(), readLanguage(code), code);
    expect(faults.slice(0, 20), `${faults.length} faults. See: npm run languages -- check ${code}`).toEqual([]);
  });
}

test("the comparison names each kind of fault, and keeps only what is sound", () => {
  const english = {
    plain: "Train",
    absent: "Pause",
    columns: ["a", "b"],
    "rows(rows)": "{rows, plural, one {# row} other {# rows}}",
    "named(name)": "Kind of {name}",
    "share(share)": "{share, percent} right",
    "broken(name)": "{name}",
  };
  const sound = { plain: "训练", "rows(rows)": "{rows, count} 行" };
  const faulty = { columns: ["a"], "named(name)": "{nom}", "share(share)": "{share}", "broken(name)": "{name" };
  const { faults, usable } = compare({ kit: english }, { kit: { ...sound, ...faulty, old: "旧" } }, "zh");
  expect(usable).toEqual({ kit: sound });
  expect(faults).toEqual([
    "kit.old: not in the English",
    "kit.absent: missing",
    "kit.columns: should be a list of 2 texts",
    "kit.named(name): lacks {name}; should not have {nom}",
    "kit.share(share): lacks {share, percent}; should not have {share}",
    expect.stringMatching(/^kit.broken\(name\): ./),
  ]);
});

test("the core's texts are known by their templates, part by part, and the user's words are left alone", () => {
  // This language is English in capitals.
  const shout = (template: string) => (values: Record<string, unknown>) =>
    template.replace(/\{(\w+)\}|[^{]+/g, (words, name) => (name ? `${values[name]}` : words.toUpperCase()));
  useTranslation({ core: Object.fromEntries(coreTemplates().map((template) => [template, shout(template)])) });
  const texts = [
    "CANNOT READ THIS STROKE FILE: LINE 3: THE LENGTH OF THE LABEL MUST BE FROM 1 TO 40, BUT IS 41",
    "CANNOT READ THIS STROKE FILE: LINE 1: EXPECTED VALUE AT COLUMN 1",
    "CANNOT READ THIS TABLE: IT HAS NO COLUMN “empty”, ONLY “words”, “numbers”",
    "THE TARGET “table” MUST BE A NUMBER, OR HAVE 2 TO 20 CLASSES, BUT IS THE SAME IN EVERY ROW",
    "MISSING CELLS: 2 IN “more”, 11 IN “not” AND 3 MORE.",
    "IN “set”, A CELL SUCH AS “1 m” WAS READ WITHOUT ITS UNIT (ROWS 4, 9 AND 2 MORE).",
    "IN “gene”, “aa”, “empty” COUNT AS ONE CATEGORY.",
    "SKIPPED ROW 7: A TOTAL OR AN AVERAGE.",
  ];
  const asWritten = (text: string) => text.toLowerCase().replace(/^.|(?<=: )t(?=he length)/g, (c) => c.toUpperCase());
  expect(texts.map((text) => fromCore(asWritten(text)))).toEqual(texts);
  expect(fromCore("Something new")).toBe("Something new");
  useTranslation({});
});
