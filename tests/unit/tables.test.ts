import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import init, { fitTable, Model, readTable, splitTable } from "goodness";

test.beforeAll(() => init());

const penguins = () => readTable(readFileSync("node_modules/@observablehq/sample-datasets/penguins.csv"));

test("a saved table model answers raw rows, whatever the order of their columns", () => {
  const table = penguins();
  expect([table.rowCount, table.columns[table.target].name]).toEqual([344, "species"]);
  const [train, held] = splitTable(table, { target: "species" }, 0.25, 1);
  const model = Model.load(fitTable(train, { target: "species", seed: 1 }).save());
  expect(model.scoreTable(held).score).toBeGreaterThan(0.96);
  const others = readTable(
    "sex;body_mass_g;island;culmen_length_mm;culmen_depth_mm;flipper_length_mm\nmale;5600;Biscoe;49,5;15,5;222\n;;Dream;37;18,5;188",
  );
  expect(model.predictTable(others)).toEqual(["Gentoo", "Adelie"]);
});

test("a column of numbers is predicted in its own units, with model options", () => {
  const table = penguins();
  const model = fitTable(table, { target: "body_mass_g", hidden: [8, 4], epochs: 40, seed: 1 });
  expect([model.config.task, model.config.hidden]).toEqual(["regression", [8, 4]]);
  expect(Math.abs(Number(model.predictTable(table)[0]) - 3750)).toBeLessThan(500);
});

test("a column's kind can be changed before fitting", () => {
  const table = structuredClone(penguins());
  table.columns[1].kind = "unused";
  expect(fitTable(table).encoding?.columns.map(({ name }) => name)).not.toContain("island");
});

test("workbooks open, and mistakes are named", () => {
  const book = readFileSync("tests/fixtures/pets.xlsx");
  expect(readTable(book, { sheet: "Plants" }).columns.map(({ name }) => name)).toEqual(["height", "plant"]);
  expect(() => readTable(book, { shet: "Plants" } as never)).toThrow("shet");
  expect(() => readTable(7 as never)).toThrow("Uint8Array");
  expect(() => fitTable(penguins(), { target: "kind" })).toThrow("no column “kind”");
  expect(() => fitTable(penguins(), { rat: 1 } as never)).toThrow("rat");
  expect(() => fitTable({} as never)).toThrow("readTable");
  expect(() => new Model({ learner: "mlp", inputs: 2, classes: 2 }).predictTable(penguins())).toThrow("from a table");
});
