import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { pairsField } from "../../www/points/associator/patterns";
import { editsField, snap } from "../../www/points/data/edits";

const coordinate = fc.double({ min: -4, max: 4, noNaN: true }).map(snap);
const point = fc.record({ x: coordinate, y: coordinate, label: fc.nat(5), lot: fc.nat(63) });
const edits = fc.record({ added: fc.array(point), erased: fc.array(fc.nat(99_999)) });

test("changes by hand come back from a link exactly, with nothing to escape", () => {
  fc.assert(
    fc.property(edits, (value) => {
      const text = editsField.format(value);
      expect(encodeURIComponent(text)).toBe(text);
      expect(editsField.parse(text)).toEqual(value);
    }),
    { seed: 1 },
  );
});

test("a link that is cut short or altered gives nothing, or what it now says", () => {
  fc.assert(
    fc.property(edits, fc.nat(80), fc.nat(80), fc.string({ maxLength: 3 }), (value, at, cut, put) => {
      const whole = editsField.format(value);
      const text = whole.slice(0, at) + put + whole.slice(at + cut);
      const parsed = editsField.parse(text);
      expect(parsed ? editsField.format(parsed) : text).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("links of format 1 keep their meaning, and others are refused", () => {
  expect(editsField.parse("1.gAjo1_.ABA")).toEqual({ added: [{ x: 0, y: 0.464, label: 1, lot: 63 }], erased: [64] });
  expect(editsField.parse("2.gAjo1_.ABA")).toBeUndefined();
  expect(editsField.parse(`1.${"gAjo1_".repeat(2001)}.`)).toBeUndefined();
  expect(pairsField.parse("row,15-195")).toEqual({ layout: "row", pairs: [[15, 195]] });
  expect(pairsField.parse("row,256-1")).toBeUndefined();
});
