import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import init, { Model, readTable } from "goodness";
import { visit } from "./platform";
import { download, openLab, openTable, press, savedPoints, stats, summary, test, train } from "./points-lab";

const PETS = [
  "Our pets",
  "animal;height (cm);weight (kg);age",
  ...Array.from(
    { length: 40 },
    (_, i) => `${i % 2 ? "Dog" : "Кот"};${20 + 30 * (i % 2) + (i % 7)},5;${4 + (i % 9)};${i % 11}`,
  ),
  "Dog;NA;3;1",
  ";30;3;1",
].join("\r\n");

const kindOf = (page: Page, name: string) => page.getByLabel(`Kind of ${name}`);
const menu = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const answer = (page: Page) => page.locator("#table-answer strong");
const barsOf = async (page: Page, id: string) =>
  Object.fromEntries(
    await page
      .locator(`#${id} tr`)
      .evaluateAll((rows) =>
        rows.map((row) => [row.firstChild?.firstChild?.textContent, parseFloat(row.lastChild?.textContent ?? "")]),
      ),
  );

test("a table opens with its names and gaps, trains, and keeps its choices", async ({ page }) => {
  await openLab(page, "speed=full");
  await openTable(page, PETS);
  await expect(summary(page)).toHaveText("41 points, 2 classes; 10 for testing. 1 row skipped.");
  await expect(page.locator("#table-notes li")).toHaveText([
    "Missing cells: 1 in “animal”, 1 in “height (cm)”.",
    "1 row skipped: “animal” is missing.",
  ]);
  await train(page);
  expect((await savedPoints(page))[0].slice(0, 4)).toEqual(["20.5", "4", "0", "Кот"]);

  const steps = await stats(page, "Steps");
  await menu(page, "Up").selectOption({ label: "age" });
  await expect(page).toHaveURL(/columns=1,3,0/);
  await expect(page.getByText(/The colours are for weight \(kg\) = \d/)).toBeVisible();
  expect(await stats(page, "Steps")).toEqual(steps);

  await kindOf(page, "weight (kg)").selectOption("unused");
  await expect(page).toHaveURL(/kinds=cnun/);
  await visit(page, "#/saved");
  await page.locator("#saved-list > li").getByRole("button", { name: "Open" }).click();
  await expect(page).toHaveURL(/kinds=cnun/);
  await page.reload();
  await expect(kindOf(page, "weight (kg)")).toHaveValue("unused");
  expect((await savedPoints(page))[1].slice(0, 3)).toEqual(["51.5", "1", "Dog"]);
});

test("a choice that leaves nothing to learn from is refused, and the table stays", async ({ page }) => {
  await openLab(page);
  await openTable(page, "size,kind\n1,a\n5,b\n2,a\n7,b");
  await kindOf(page, "size").selectOption("unused");
  await expect(page.getByRole("alert")).toContainText("At least one column");
  await expect(kindOf(page, "size")).toHaveValue("number");
  await expect(summary(page)).toHaveText(/^4 points/);
});

test("penguins answer a typed row, as a class and as a number, and so does the saved model", async ({ page }) => {
  await openLab(page, "speed=full");
  await press(page, "Penguins");
  await expect(summary(page)).toHaveText(/^344 points, 3 classes/);
  await train(page);
  expect((await stats(page, "Test accuracy"))[0]).toBeGreaterThan(95);
  const row = { culmen_length_mm: "49.5", culmen_depth_mm: "15.5", flipper_length_mm: "222", body_mass_g: "5600" };
  for (const [name, value] of Object.entries(row)) await page.getByRole("spinbutton", { name }).fill(value);
  await expect(answer(page)).toHaveText("Gentoo");

  await init();
  const model = Model.load(await download(page, /model/i));
  const typed = readTable(`${Object.keys(row)},island,sex\n${Object.values(row)},Biscoe,male`);
  expect(model.predictTable(typed)).toEqual(["Gentoo"]);

  await menu(page, "Predict").selectOption({ label: "body_mass_g" });
  await expect(summary(page)).toHaveText(/^342 points;/);
  await train(page);
  await expect(answer(page)).toHaveText(/^[34],\d{3}$/);
});

test("the made-up survey has a bias to find", async ({ page }) => {
  await openLab(page, "data=table&table=survey&view=table&speed=full");
  await expect(page.getByText("A computer made up these students")).toBeVisible();
  await menu(page, "Group by").selectOption({ label: "Has a phone" });
  await train(page);
  await expect(page.locator("#table-groups tr")).toHaveCount(2);
  const groups = await barsOf(page, "table-groups");
  expect(groups.Yes - groups.No).toBeGreaterThan(15);
  await expect(page.locator("#table-importance th").first()).toHaveText("Steps a day");
});

test("a workbook offers its sheets, and what was assumed can be changed", async ({ page }) => {
  await openLab(page);
  await openTable(page, readFileSync("tests/fixtures/pets.xlsx"), "pets.xlsx");
  await expect(kindOf(page, "born")).toBeVisible();
  await menu(page, "Sheet").selectOption("Plants");
  await expect(page).toHaveURL(/Plants/);
  await page.reload();
  await expect(kindOf(page, "height")).toBeVisible();

  await openTable(
    page,
    "when,sleep,gene\n2024-03-01,6:30,AA\n2024-03-05,7:15,aa\n2024-03-09,8:00,BB\n2024-03-02,9:05,BB",
  );
  await expect(summary(page)).toHaveText(/^4 points, 3 classes/);
  expect((await savedPoints(page))[0].slice(0, 2)).toEqual(["2024-03-01", "6:30"]);
  await page.getByText("Change how the file is read").click();
  await menu(page, "Capitals matter").click();
  await expect(summary(page)).toHaveText(/^4 points, 2 classes/);
});

test("the reader is fetched only when a table is opened", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openLab(page);
  expect(fetched.filter((url) => /tables.*\.wasm/.test(url))).toEqual([]);
  await press(page, "Penguins");
  await expect(summary(page)).toHaveText(/^344 points/);
  expect(fetched.filter((url) => /tables.*\.wasm/.test(url))).toHaveLength(1);
});

test("a table can be pasted, dropped, typed or saved as UTF-16", async ({ page }) => {
  await openLab(page);
  const rows = (count: number) =>
    Array.from({ length: count }, (_, i) => `${i * i}\t${i % 3}.5\t${"ab"[i % 2]}`).join("\n");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, rows(5));
  await expect(summary(page)).toHaveText(/^5 points, 2 classes/);

  await page.locator(".points-map").evaluate((map, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "a.tsv"));
    map.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, rows(6));
  await expect(summary(page)).toHaveText(/^6 points/);

  await press(page, "Paste");
  await page.getByRole("textbox", { name: "Paste a table" }).fill(rows(7));
  await press(page, "Use this table");
  await expect(summary(page)).toHaveText(/^7 points/);

  await openTable(page, Buffer.from(`\ufeff${rows(8)}`, "utf16le"));
  await expect(summary(page)).toHaveText(/^8 points/);
});

test("100,000 rows open; more, or a wrong file, is refused and the data stays", async ({ page }) => {
  await openLab(page, "speed=full&steps=300");
  const rows = (count: number) =>
    Array.from({ length: count }, (_, i) => `${(i % 2) + i / 1e6},${i % 97},${i % 2}`).join("\n");
  await openTable(page, rows(100_000));
  await expect(summary(page)).toHaveText(/^100,000 points, 2 classes/);
  await train(page);
  expect(await stats(page, "Test accuracy")).toEqual([100]);
  for (const [content, cause] of [
    [rows(100_001), "more than 100,000 rows"],
    [Buffer.alloc(20 * 2 ** 20 + 1, "1"), "larger than 20 MB"],
    ["PK\u0003\u0004\0\0", "not an .xlsx or .ods workbook"],
  ] as const) {
    await openTable(page, content);
    await expect(page.getByRole("alert").last()).toContainText(cause);
    await expect(summary(page)).toHaveText(/^100,000 points/);
    expect(await stats(page, "Steps")).toEqual([300]);
  }
});

test("saved points keep all the digits that tell them apart", async ({ page }) => {
  await openLab(page);
  const rows = [
    ["52.123456", "1700000001", "a"],
    ["52.123789", "1700000950", "b"],
    ["52.123501", "1700000333", "a"],
  ];
  await openTable(page, rows.join("\n"));
  await expect(summary(page)).toHaveText(/^3 points/);
  expect((await savedPoints(page)).map((row) => row.slice(0, 3))).toEqual(rows);
});

test("names stay text in the page and in saved files", async ({ page }) => {
  await openLab(page);
  await openTable(page, "<i>x</i>,=1+1,kind\n1,2,<b>a</b>\n5,3,=SUM(A1)\n2,7,<b>a</b>", "<u>t.csv");
  await expect(page.locator(".legend").first()).toContainText("<b>a</b>");
  await train(page);
  await expect(page.locator("#table-importance")).toContainText("<i>x</i>");
  await expect(page.locator("main :is(b, i, u)")).toHaveCount(0);
  const saved = (await download(page, /The points.*CSV/)).toString();
  expect(saved).toContain("'=SUM(A1)");
  expect(saved).not.toMatch(/(^|,)"?=/m);
});

/** Puts the fixture where the lab keeps tables, with its text as bytes. */
async function store(page: Page, key: string) {
  const fixture = JSON.parse(readFileSync("tests/fixtures/stored-table-v1.json", "utf8"));
  await page.evaluate(
    async ({ key, text, ...record }) => {
      const request = indexedDB.open("goodness-tables");
      request.onupgradeneeded = () => request.result.createObjectStore("tables");
      await new Promise((done) => (request.onsuccess = done));
      const transaction = request.result.transaction("tables", "readwrite");
      transaction.objectStore("tables").put({ ...record, bytes: new TextEncoder().encode(text).buffer }, key);
      await new Promise((done) => (transaction.oncomplete = done));
    },
    { key, ...fixture },
  );
}

test("a link to a table that release 0.1 stored still opens; an absent one is named", async ({ page }) => {
  await openLab(page);
  await store(page, "old");
  await page.reload();
  await openLab(page, "data=table&table=old");
  await expect(summary(page)).toHaveText(/^3 points, 2 classes/);
  await openLab(page, "data=table&table=absent");
  await expect(page.getByRole("alert")).toContainText("not kept in this browser");
  await expect(summary(page)).toHaveText(/^1,000 points/);
});

test("a table opens where storage is denied", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await openLab(page);
  await openTable(page, PETS);
  await expect(page.getByText("full or switched off")).toBeVisible();
  await expect(summary(page)).toHaveText(/^41 points/);
});

test("a version 1 link erases the same row, though rows with gaps now count", async ({ page }) => {
  await openLab(page);
  await openTable(page, "a,b,kind\n1.5,,cat\n2.5,11.5,cat\n3.5,12.5,cat\n4.5,13.5,dog\n5.5,14.5,dog\n6.5,15.5,dog\n");
  await page.waitForURL(/table=/);
  const [key] = /table=\w+/.exec(page.url())!;
  await openLab(page, `data=table&${key}&columns=0,1,2&points=1..AAB`);
  await expect(summary(page)).toContainText("5 points");
  await page.reload();
  await expect(summary(page)).toContainText("5 points");
  expect((await savedPoints(page)).map(([a]) => a)).toEqual(["1.5", "2.5", "4.5", "5.5", "6.5"]);
});
