import { expect, test } from "@playwright/test";
import { pairsField } from "../../www/points/associator/patterns";

test("the associator's pairs come back from a link, unless they do not fit their layout", () => {
  expect(pairsField.parse("row,15-195")).toEqual({ layout: "row", pairs: [[15, 195]] });
  expect(pairsField.parse("row,256-1")).toBeUndefined();
});
