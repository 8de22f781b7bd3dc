import { expect, test } from "@playwright/test";
import fc from "fast-check";
import Papa from "papaparse";
import { readTable } from "../../www/points/table/read";

const CLEAN = "length,mass,kind\n1.5,1200,cat\n-2.25,950,dog\n3,4000.5,cat\n0.5,12,dog\n";
const points = (source: string) => {
  const { values, labels, classNames } = readTable(source);
  return { values: [...values], labels: [...labels], classNames };
};
const EXPECTED = {
  values: [1.5, 1200, -2.25, 950, 3, 4000.5, 0.5, 12],
  labels: [0, 1, 0, 1],
  classNames: ["cat", "dog"],
};

const SAME: Record<string, string> = {
  clean: CLEAN,
  tabs: CLEAN.replaceAll(",", "\t"),
  "semicolons and decimal commas": CLEAN.replaceAll(",", ";").replaceAll(".", ","),
  "padding spaces": CLEAN.replaceAll(",", "   ").replace(/^/gm, " "),
  "a space after each comma": CLEAN.replaceAll(",", ", "),
  "Windows line ends": CLEAN.replaceAll("\n", "\r\n"),
  "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
  "a title and empty rows": `Our pets, 2026\n,,\n\n${CLEAN.replace("dog\n", "dog\n\n,,\n")}`,
  "no header": CLEAN.slice(CLEAN.indexOf("\n") + 1),
  "a NumPy header": `# ${CLEAN}`,
  "mixed letter case": CLEAN.replace("12,dog", "12,DOG "),
  "a full stop and full-width letters in a class": CLEAN.replace("12,dog", "12,ｄｏｇ."),
  "thousands separators": CLEAN.replace("1200", '"1,200"').replace("4000.5", '"4,000.5"'),
  "a typographic minus and full-width digits": CLEAN.replace("-", "−").replace("950", "９５０"),
  "a total": `${CLEAN}2.75,6162.5,Total\n`,
  "a repeated header": CLEAN.replace("3,", "length,mass,kind\n3,"),
  "row numbers": CLEAN.trim().replace(/^/gm, (_, at: number) =>
    at ? `${CLEAN.slice(0, at).split("\n").length},` : ",",
  ),
};

for (const [name, source] of Object.entries(SAME)) {
  test(`a table with ${name} gives the same points`, () => expect(points(source)).toEqual(EXPECTED));
}

test("skipped rows are counted with their reason and place", () => {
  const table = readTable(`${CLEAN}NA,1,cat\n1,tall,dog\n1,2,\n1,5,2,cat\n`);
  expect(table.skipped).toBe(4);
  expect(table.notes).toEqual([
    "1 row skipped: more cells than the table has columns (row 9).",
    "1 row skipped: “length” is missing (row 6).",
    "1 row skipped: “mass” is not a number (row 7).",
    "1 row skipped: “kind” is missing (row 8).",
  ]);
});

test("a bad first row is skipped, not taken for a header", () => {
  expect(readTable("about 1,2,a\n1,2,a\n5,4,b\n3,3,b").notes).toEqual([
    "1 row skipped: “Column 1” is not a number (row 1).",
  ]);
});

test("a number that reads two ways is reported", () => {
  const table = readTable('a,b,c\n"1,200",7,x\n950,4,y');
  expect(table.values[0]).toBe(1200);
  expect(table.notes.join()).toContain("1,200 could be read two ways");
});

test("columns are guessed, and can be chosen", () => {
  const source = "id,team,a,b,c,year\n1,red,1.5,9,30,2020\n2,blue,7,2,10,2021\n3,red,4,4,50,2020";
  expect(readTable(source).choice).toEqual({ x: 2, y: 3, label: 1 });
  const chosen = readTable(source, { x: 4, y: 2, label: 5 });
  expect([...chosen.values]).toEqual([30, 1.5, 10, 7, 50, 4]);
  expect(chosen.classNames).toEqual(["2020", "2021"]);
});

test("refusals name their cause", () => {
  const rows = (count: number) => "1,2,a\n3,4,b\n".repeat(count / 2);
  expect(() => readTable(" \n")).toThrow("empty");
  expect(() => readTable("PK\u0003\u0004\0")).toThrow("spreadsheet");
  expect(() => readTable("\u0089PNG\0")).toThrow("not a text table");
  expect(() => readTable("a,b\n1,2\n3,4")).toThrow("two columns of numbers and a column of classes");
  expect(() => readTable(`${CLEAN}1,2,"cat\n3,4,dog\n`)).toThrow("row 6 is never closed");
  expect(() => readTable([..."abcdefg"].map((name, row) => `${row},${row},${name}`).join("\n"))).toThrow("7 different");
  expect(() => readTable(rows(100_002))).toThrow("more than 100,000 rows");
  expect(readTable(`x,y,class\n${rows(100_000)}`).labels).toHaveLength(100_000);
});

test("any points come back as they were written", () => {
  const value = fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((number) => number + 0);
  const names = ["<b>a</b>", 'b, "c"; d', "セトサ"];
  const row = fc.tuple(value, value, fc.nat(2));
  const layout = fc.constantFrom([",", "."], [";", ","], [";", "."], ["\t", ","], ["\t", "."], ["|", "."]);
  fc.assert(
    fc.property(fc.array(row, { maxLength: 30 }), layout, (drawn, [delimiter, mark]) => {
      const rows = [[0.5, 0.25, 0], [1.5, 2.5, 1], [-3.5, 9.5, 2], ...drawn];
      const write = (number: number) => String(number).replace(".", mark);
      const cells = rows.map(([x = 0, y = 0, label = 0]) => [write(x), write(y), names[label]]);
      const table = readTable(Papa.unparse([["x", "y", "class"], ...cells], { delimiter }));
      expect([...table.values]).toEqual(rows.flatMap((cells) => cells.slice(0, 2)));
      expect([...table.labels].map((label) => table.classNames[label])).toEqual(cells.map((cells) => cells[2]));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a damaged table gives sound points or a plain refusal", () => {
  const junk = fc.string({ unit: fc.constantFrom(...',;\t\n\r" .-e019aé\0'), maxLength: 8 });
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(20), junk), { maxLength: 4 }), (edits) => {
      const source = edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), CLEAN);
      let table;
      try {
        table = readTable(source);
      } catch (error) {
        expect((error as Error).name).toBe("Error");
        return;
      }
      expect([...table.values].filter(Number.isFinite)).toHaveLength(2 * table.labels.length);
      expect(new Set(table.labels).size).toBe(table.classNames.length);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
