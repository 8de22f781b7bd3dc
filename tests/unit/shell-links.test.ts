import { expect, test } from "@playwright/test";
import * as fc from "fast-check";
import { decimal, flag, formatQuery, integer, oneOf, parseQuery, someOf } from "../../www/shell/fields";
import { reach, shareLink } from "../../www/shell/links";

const schema = {
  outputs: integer(32, 1, 512),
  rate: decimal(0.1, 0, 10),
  data: oneOf("xor", ["xor", "spiral"]),
  race: flag(false),
  learners: someOf(["ff"], ["ff", "mlp", "perceptron"], 1),
  note: { initial: "", parse: (text: string) => text, format: String },
  json: { initial: 0, parse: (text: string) => JSON.parse(text) as number, format: String },
};
const defaults = parseQuery(schema, "").values;
const seeded = { seed: 1, numRuns: 300 };

test("default settings make an empty query", () => {
  expect(formatQuery(schema, defaults)).toBe("");
  expect(formatQuery(schema, { outputs: 8, learners: ["ff", "mlp"] })).toBe("outputs=8&learners=ff,mlp");
});

test("any settings survive the trip through a link", () => {
  const settings = fc.record({
    outputs: fc.integer({ min: 1, max: 512 }),
    rate: fc.double({ min: 0, max: 10, noNaN: true }),
    data: fc.constantFrom("xor", "spiral"),
    race: fc.boolean(),
    learners: fc.shuffledSubarray(["ff", "mlp", "perceptron"], { minLength: 1 }),
    note: fc.string({ unit: "grapheme" }),
  });
  const roundTrip = fc.property(settings, (values) => {
    const link = shareLink("https://school.example/a/", "points", formatQuery(schema, values), {
      hide: [],
      embed: false,
      ask: "",
    });
    const query = new URL(link).hash.replace("#/points?", "");
    expect(parseQuery(schema, query)).toEqual({ values: { ...defaults, ...values }, dropped: [] });
  });
  fc.assert(roundTrip, seeded);
});

test("a damaged link keeps what is valid and names the rest", () => {
  const query = "outputs=1.5&rate=&data=SPIRAL&race=maybe&learners=&json={&constructor=1&note=%E0%A4";
  const { values, dropped } = parseQuery(schema, query);
  expect(dropped).toEqual(["outputs", "rate", "race", "learners", "json", "constructor"]);
  expect(values).toMatchObject({ outputs: 32, rate: 0.1, data: "spiral", race: false, learners: ["ff"] });
});

test("no text gives a number outside its range", () => {
  const text = fc.oneof(fc.string(), fc.double().map(String), fc.integer().map(String));
  const inRange = fc.property(text, text, (outputs, rate) => {
    const { values } = parseQuery(schema, `outputs=${outputs}&rate=${rate}`);
    expect(Number.isInteger(values.outputs) && values.outputs >= 1 && values.outputs <= 512).toBe(true);
    expect(values.rate >= 0 && values.rate <= 10).toBe(true);
  });
  fc.assert(inRange, seeded);
});

test("a shared link replaces the room's options and keeps the sub-path", () => {
  expect(
    shareLink("https://school.example/a/#/digits", "points", "outputs=8&hide=x&embed=1", {
      hide: ["rate"],
      embed: false,
      ask: "",
    }),
  ).toBe("https://school.example/a/#/points?outputs=8&hide=rate");
  expect(shareLink("file:///usb/goodness.html", "lesson/3", "", { hide: [], embed: true, ask: "" })).toBe(
    "file:///usb/goodness.html#/lesson/3?embed=1",
  );
});

test("a link knows who can follow it", () => {
  const pages = ["http://192.168.1.4:4173/", "http://localhost:4173/", "file:///usb/goodness.html"];
  expect(pages.map(reach)).toEqual(["anyone", "localhost", "file"]);
});
