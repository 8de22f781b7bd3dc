import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { visit } from "./platform";
import { isReady, openLab, openTable, press, summary, test, train } from "./points-lab";

const QUESTION = "Why does it <b>fail</b> & stay at 50%?";
const ASKED = `data=xor&learners=perceptron&speed=full&${new URLSearchParams({ ask: QUESTION })}`;
const MARKUP = `=1+1 </script><img src="x" onerror="document.title='ran'"> "ü" 你好`;

const answer = (page: Page) => page.getByRole("textbox", { name: QUESTION });
const link = (page: Page) => page.getByRole("textbox", { name: "Link", exact: true });
const html = (name: string, text: string) => ({ name, mimeType: "text/html", buffer: Buffer.from(text) });

async function downloaded(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const text = Buffer.concat(await (await file.createReadStream()).toArray()).toString();
  return { name: file.suggestedFilename(), text };
}

async function handIn(page: Page, name: string, words: string) {
  await openLab(page, ASKED);
  await train(page);
  await answer(page).fill(words);
  await page.locator("summary", { hasText: "Hand in" }).click();
  await press(page, "Hand in");
  await expect(page.getByText("Type your name first.")).toBeVisible();
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  return downloaded(page, "Hand in");
}

test("a link carries a teacher's question, and a report holds the answer, set-up, figures and scores", async ({
  page,
  context,
}) => {
  await openLab(page, "data=xor&learners=perceptron&speed=full");
  await press(page, "Share");
  await page.getByText("Ask a question").click();
  await page.getByRole("textbox", { name: "Your question" }).fill(QUESTION);
  expect(new URL(await link(page).inputValue()).hash).toBe(`#/points?${ASKED}`);
  await page.keyboard.press("Escape");

  const report = await handIn(page, "Student <1>", MARKUP);
  expect(report.name).toBe("Student 1 - Why does it b fail b & stay at 50%.html");
  const reader = await context.newPage();
  await reader.setContent(report.text);
  await expect(reader.getByRole("heading", { name: "Student <1>" })).toBeVisible();
  await expect(reader.locator("blockquote")).toHaveText(MARKUP);
  await expect(reader.locator("body")).toContainText(await page.locator("[data-verdict]").innerText());
  await expect(reader.getByRole("link")).toHaveAttribute("href", page.url());
  await expect(reader.getByRole("img", { name: "Perceptron", exact: true })).toHaveJSProperty("complete", true);
  await expect(reader.locator("script, img:not([src^='data:image/png'])")).toHaveCount(0);
});

test("answers outlast a reload, wait in Saved for tomorrow, and are not shown to the next student", async ({
  page,
  context,
}) => {
  const first = await handIn(page, "Student 1", "No line splits them.");
  await page.reload();
  await isReady(page);
  await expect(answer(page)).toHaveValue("No line splits them.");
  await page.locator("summary", { hasText: "Hand in" }).click();
  // The figure is untrained again, and the report keeps the one that was worked on.
  expect((await downloaded(page, "Hand in")).text).toBe(first.text);

  const tomorrow = await context.newPage();
  await openLab(tomorrow, ASKED);
  await expect(tomorrow.getByText("earlier work on this (Student 1 · 1 answer)")).toBeVisible();
  await expect(answer(tomorrow)).toHaveValue("");
  await answer(tomorrow).fill("Mine.");
  await visit(tomorrow, "#/saved");
  const rows = tomorrow.locator("#saved-list > li");
  await expect(rows).toHaveCount(2);
  await rows.filter({ hasText: "Student 1" }).getByRole("button", { name: "Open" }).click();
  await press(tomorrow, "Continue this work");
  await expect(answer(tomorrow)).toHaveValue("No line splits them.");
});

test("30 reports make one table and one CSV, and nothing in them runs", async ({ page }) => {
  const { text } = await handIn(page, "Student 0", MARKUP);
  const files = Array.from({ length: 30 }, (_, index) =>
    html(`${index}.html`, text.replaceAll("Student 0", `Student ${index}`)),
  );
  files[1].buffer = Buffer.from(`${files[1].buffer}<script>document.title="ran"</script><img src="./fetched">`);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await visit(page, "#/reports");
  const bad = [
    html("cut.html", text.slice(0, text.indexOf("<img alt") + 5)),
    html("link.html", text.replaceAll("&quot;#/points", "&quot;javascript:")),
    html("other.html", "<p>An essay"),
  ];
  await page.locator("#report-file").setInputFiles([...bad, ...files, files[0]]);
  await expect(page.locator("tbody tr")).toHaveCount(30);
  await expect(page.getByRole("alert")).toContainText("Added 30 of 34. 1 was already in the table.");
  for (const { name } of bad) await expect(page.getByRole("alert")).toContainText(`${name} was left out`);
  await press(page, "Close");

  await press(page, "Student 1");
  await expect(page.locator(".report blockquote")).toHaveText(MARKUP);
  await expect(page).toHaveTitle("Reports · Goodness");
  expect(requests.filter((url) => /fetched|\/x$/.test(url))).toEqual([]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const csv = (await downloaded(page, "Save as CSV")).text;
  expect(csv.split("\r\n")).toHaveLength(31);
  expect(csv).toContain(`"'${MARKUP.replaceAll('"', '""')}"`);
  await press(page, "Continue this work");
  await expect(answer(page)).toHaveValue(MARKUP);
});

test("a link holds a small table only when asked to, and a cut link says so", async ({ page, browser }) => {
  const rows = Array.from({ length: 30 }, (_, row) => `${row},${(row * 7) % 11},${row < 15 ? "gato" : "perro ñ"}`);
  await openLab(page);
  await openTable(page, ["height,weight,animal", ...rows].join("\n"), "our pets.v2.csv");
  await expect(summary(page)).toContainText("30 points, 2 classes");
  await press(page, "Share");
  await expect(link(page)).not.toHaveValue(/file=/);
  await page.getByRole("checkbox", { name: "Put the table in the link" }).check();
  await expect(page.getByText("The link does not hold your table")).toBeHidden();
  const address = await link(page).inputValue();

  const student = await browser.newPage();
  await student.goto(address.slice(0, -60));
  await expect(student.getByRole("alert")).toContainText("only part of the link");
  await student.goto(address);
  await expect(summary(student)).toContainText("30 points, 2 classes");
  await expect(student).not.toHaveURL(/file=/);
  await student.reload();
  await expect(summary(student)).toContainText("30 points, 2 classes");
  await visit(student, "#/saved");
  await expect(student.locator("#saved-list h2")).toHaveText(["our pets.v2.csv"]);
  await student.close();
});
