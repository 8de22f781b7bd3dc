import { expect, test, type Page } from "@playwright/test";
import { SINGLE_FILE, visit } from "./platform";
import { onMap, openTable } from "./points-lab";

const TRAIN = { en: "Train", es: "Entrenar", de: "Trainieren", zh: "训练" };

async function expectLanguage(page: Page, code: keyof typeof TRAIN) {
  await expect(page.getByRole("button", { name: TRAIN[code], exact: true })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", code);
}

async function choose(page: Page, name: string) {
  await page.locator(".header-actions button").last().click();
  await page.getByRole("button", { name }).click();
}

for (const [locale, code] of Object.entries({ "es-MX": "es", "zh-CN": "zh", "de-CH": "de", fr: "en" } as const)) {
  test(`a browser set to ${locale} gets ${code}, and downloads no other language`, async ({ browser }) => {
    const page = await browser.newPage({ locale });
    const files: string[] = [];
    page.on("request", (request) => files.push(...(/language-(\w+)-/.exec(request.url())?.slice(1) ?? [])));
    await page.goto("./#/points");
    await expectLanguage(page, code);
    expect([...new Set(files)]).toEqual(code === "en" ? [] : [code]);
    await page.close();
  });
}

test("a link sets the language, before or after its #, and Share passes it on", async ({ page }) => {
  for (const link of ["./?lang=zh-Hans#/points", "./#/points?data=moons&lang=zh"]) {
    await page.goto(link);
    await expectLanguage(page, "zh");
    await expect(page.locator(".notice")).toHaveCount(0);
    await page.locator(".header-actions button").first().click();
    await expect(page.locator("dialog[open] .copyable input").first()).toHaveValue(/#.*[?&]lang=zh$/);
  }
  await page.keyboard.press("Escape");
  await page.locator("nav a[href='#/digits']").click();
  await expect(page).toHaveURL(/digits\?lang=zh$/);
  await page.goto("./#/points?lang=es");
  await expectLanguage(page, "es");
});

test("the menu's choice is remembered, keeps the work, and is not undone by Back", async ({ page, context }) => {
  await page.goto("./?lang=es#/saved");
  await page.locator("nav a[href='#/points']").click();
  await visit(page, "#/points?data=blank&lang=es");
  await page.mouse.click(...(await onMap(page, 0.3, 0.2)));
  await expect(page.locator("#data-summary")).toContainText("1 punto,");
  await choose(page, "Deutsch");
  await expect(page.locator("#data-summary")).toContainText("1 Punkt,");
  await page.goBack();
  await expectLanguage(page, "de");

  const later = await context.newPage();
  await later.goto("./#/points");
  await expectLanguage(later, "de");
  await later.locator(".header-actions button").last().click();
  await expect(later.getByRole("group", { name: "Sprache" })).toContainText("noch nicht geprüft");
  await later.getByRole("button", { name: "English" }).click();
  await expectLanguage(later, "en");
});

test("a run on MNIST is paused and saved before the language changes", async ({ page }) => {
  await page.goto("./#/digits?epochs=500");
  await page.getByRole("button", { name: "Train", exact: true }).click();
  await expect(page.locator(".digits-bar")).toContainText(/Epoch \d{2,} of/);
  await choose(page, "Español");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await page.locator("nav a[href='#/saved']").click();
  await expect(page.locator("#saved-list > li")).toContainText(/\b[1-9]\d?\s?%/);
});

test("numbers follow the language, and a typed decimal comma reaches the link as a point", async ({ page }) => {
  await page.goto("./#/points?learners=perceptron&count=1200&lang=de");
  await expect(page.locator("#data-summary")).toContainText("1.200 Punkte");
  await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
  const box = page.locator("[data-key=threshold] input");
  await box.selectText();
  await box.pressSequentially("0,25");
  await box.blur();
  await expect(page).toHaveURL(/threshold=0\.25/);
});

test("the table reader's refusals and notes come out of its worker in the language", async ({ page }) => {
  await page.goto("./#/points?lang=es");
  const open = (text: string) =>
    page.locator("#table-file").setInputFiles({ name: "t.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await open('a,b\n1,"x\n2,y\n');
  await expect(page.getByRole("alert")).toContainText("No se puede leer esta tabla: unas comillas de la fila 2");
  await open("empty,b,kind\n1,2,x\n,3,y\n3,,x\n4,5,y\n5,6,x\n6,7,y\n");
  await expect(page.locator("#table-notes")).toContainText("Celdas vacías: 1 en «empty», 1 en «b».");
});

test("the built-in survey is in the language", async ({ page }) => {
  await page.goto("./#/points?data=table&table=survey&view=table&lang=es");
  await expect(page.locator("#table-notes")).toContainText("en «Pasos al día»");
  await expect(page.locator("main")).not.toContainText("Steps a day");
});

test("a lesson and its worksheet take their words from the language's file", async ({ page }) => {
  for (const link of ["./?lang=es", "./#/lesson/neuron/worksheet?lang=es"]) {
    await page.goto(link);
    await expect(page.locator("main")).toContainText("¿Cómo reconoce tu dígito?");
    await expect(page.locator(".notice")).toHaveCount(0);
  }
});

test("a language that does not arrive leaves the page in English, with a way to try again", async ({ page }) => {
  await page.route("**/language-es-*", (route) => route.abort());
  await page.goto("./#/points?lang=es");
  await expectLanguage(page, "en");
  await page.unrouteAll();
  await page.getByRole("alert").getByRole("button", { name: "Try again" }).click();
  await expectLanguage(page, "es");
});

test("the single file holds every language", async ({ page }) => {
  await page.goto(`${SINGLE_FILE}#/points?lang=es`);
  await expectLanguage(page, "es");
  await choose(page, "简体中文");
  await expectLanguage(page, "zh");
  await choose(page, "Deutsch");
  await expectLanguage(page, "de");
});

const LESSONS = ["all", "neuron/1", "downhill/3", "matrix/2", "data/3", "recogniser/2", "matrix/worksheet"];
const LABS = [
  "points",
  "points?learners=perceptron,mlp",
  "points?data=table&table=survey&view=table",
  "digits?tab=why",
];
const ROUTES = [...LESSONS.map((part) => `lesson/${part}`), ...LABS, "drawings", "saved", "reports"];

for (const code of Object.keys(TRAIN)) {
  test(`every route and the header's links fit a phone in ${code}`, async ({ page }) => {
    for (const route of ROUTES) {
      await page.goto(`./?lang=${code}#/${route}`);
      await expect(page.locator("main h1:visible")).not.toHaveCount(0);
      await expect(page.locator("main .message")).toHaveCount(0);
      for (const width of [320, 360, 390]) {
        await page.setViewportSize({ width, height: 844 });
        const tooWide = (): Promise<string[]> =>
          page
            .locator("html, .header nav")
            .evaluateAll((all) =>
              all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.tagName),
            );
        await expect.poll(tooWide, { message: `${route}, ${width} px` }).toEqual([]);
      }
    }
  });
}

test("a table's untitled columns are named in the language", async ({ page }) => {
  await page.goto("./#/points?lang=de");
  await openTable(page, "1,5,a\n2,,b\n3,7,a\n4,9,b\n5,2,a\n6,1,b");
  await expect(page.getByRole("columnheader", { name: /^Spalte 2/ })).toBeVisible();
  await expect(page.locator("#table-notes")).toContainText("„Spalte 2“");
  await expect(page.locator("main")).not.toContainText("Column");
});
