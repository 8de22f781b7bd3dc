import AxeBuilder from "@axe-core/playwright";
import { expect, test, type Page } from "@playwright/test";
import { expectPadToRead, SEVEN } from "./platform";

const prediction = (page: Page) => page.locator("#prediction");
const press = (page: Page, name: string) => page.locator(".reader").getByRole("button", { name, exact: true }).click();
const open = (page: Page, name: string, buffer: Buffer) =>
  page.locator("#picture-file").setInputFiles({ name, mimeType: "image/png", buffer });

/** Sends pointer events along a stroke given in fractions of the pad. */
async function stroke(page: Page, points: number[][], pointer: object, last: string | null = "pointerup") {
  const box = (await page.locator("#pad").boundingBox())!;
  const send = (type: string, [x, y]: number[]) =>
    page.dispatchEvent("#pad", type, { ...pointer, clientX: box.x + x * box.width, clientY: box.y + y * box.height });
  for (const [index, point] of points.entries()) await send(index ? "pointermove" : "pointerdown", point);
  if (last) await send(last, points.at(-1)!);
}

/** A picture of a 3, or a row of them, made by the browser. */
async function picture(
  page: Page,
  { paper = "#eee", ink = "#226", sideways = false, type = "image/png", copies = 1 } = {},
) {
  const url = await page.evaluate(
    ({ paper, ink, sideways, type, copies }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 1500 });
      const context = canvas.getContext("2d")!;
      Object.assign(context, { fillStyle: paper, strokeStyle: ink, lineWidth: 6 });
      context.fillRect(0, 0, 2000, 1500);
      context.translate(900, 700);
      context.rotate(sideways ? -Math.PI / 2 : 0);
      for (let copy = 0; copy < copies; copy++) {
        context.stroke(new Path2D("M0 20C120 -40 190 100 50 140C210 150 150 330 -10 270"));
        context.translate(260, 0);
      }
      return canvas.toDataURL(type);
    },
    { paper, ink, sideways, type, copies },
  );
  return Buffer.from(url.split(",")[1], "base64");
}

test.describe("the reader", () => {
  test.beforeEach(async ({ page }) => {
    await page.goto("./#/digits");
    await expect(page.locator(".reader-source")).toHaveText("Answering: the ready-made model");
  });

  test("reads the mouse, and undoes a clearing and a stroke", async ({ page }) => {
    await expectPadToRead(page);
    await press(page, "Clear");
    await expect(prediction(page)).toHaveText("");
    await press(page, "Undo");
    await expect(prediction(page)).toHaveText("7");
    await press(page, "Undo");
    await expect(prediction(page)).toHaveText("");
  });

  test("answers before the finger lifts, wherever the digit is and whatever else touches", async ({ page }) => {
    await stroke(
      page,
      [
        [0.9, 0.9],
        [0.905, 0.9],
      ],
      { pointerId: 5, pointerType: "touch" },
    );
    await expect(prediction(page)).toHaveText("");
    const small = SEVEN.map((point) => point.map((value) => value / 3));
    await stroke(page, small, { pointerId: 6, pointerType: "touch" }, null);
    await expect(prediction(page)).toHaveText("7");
    const scores = await page.locator(".reader-bars").getAttribute("aria-label");
    await stroke(page, SEVEN, { pointerId: 7, pointerType: "touch" });
    await expect(page.locator(".reader-bars")).toHaveAttribute("aria-label", scores!);
  });

  test("lets a pen take over from a palm, and keeps a cancelled stroke through a reload", async ({ page }) => {
    await stroke(
      page,
      [
        [0.2, 0.9],
        [0.9, 0.8],
      ],
      { pointerId: 5, pointerType: "touch" },
      null,
    );
    await stroke(page, SEVEN, { pointerId: 6, pointerType: "pen" }, "pointercancel");
    await expect(prediction(page)).toHaveText("7");
    await page.reload();
    await expect(prediction(page)).toHaveText("7");
  });

  test("reads a number, and a tap sends one of its digits to the bars", async ({ page }) => {
    const pen = { pointerId: 5, pointerType: "pen" };
    const winner = page.locator(".reader-bar[data-rank=winner] b");
    await stroke(
      page,
      [
        [0.16, 0.25],
        [0.15, 0.8],
      ],
      pen,
    );
    await stroke(
      page,
      SEVEN.map(([x, y]) => [x + 0.1, y]),
      pen,
    );
    await expect(prediction(page)).toHaveText("17");
    await expect(winner).toHaveText("7");
    await stroke(page, [[0.15, 0.5]], pen);
    await expect(winner).toHaveText("1");
    await prediction(page).getByRole("button", { name: "1" }).press("ArrowRight");
    await expect(winner).toHaveText("7");
    expect((await new AxeBuilder({ page }).include(".reader").analyze()).violations).toEqual([]);
    await press(page, "Undo");
    await expect(prediction(page)).toHaveText("1");
  });

  test("says that an X is no digit, and shows every bar under θ", async ({ page }) => {
    for (const [from, to] of [
      [0.25, 0.75],
      [0.75, 0.25],
    ])
      await stroke(
        page,
        [
          [from, 0.2],
          [to, 0.8],
        ],
        { pointerId: 5 },
      );
    await expect(prediction(page)).toHaveText("?");
    await expect(page.locator(".reader-verdict")).toHaveText("Looks like no digit");
    const tops = (selector: string) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
    expect(Math.min(...(await tops(".reader-bar i")))).toBeGreaterThanOrEqual((await tops(".reader-threshold"))[0]);
  });

  test("reads a page, which can be corrected, cropped and collected", async ({ page }) => {
    await open(page, "page.png", await picture(page, { copies: 3 }));
    await expect(prediction(page)).toHaveText("333");
    await press(page, "Crop and correct");
    await press(page, "8");
    await expect(prediction(page)).toHaveText("833");
    await page.keyboard.press("ArrowRight");
    await press(page, "Remove");
    await expect(prediction(page)).toHaveText("83");
    expect((await new AxeBuilder({ page }).include(".reader-editor").analyze()).violations).toEqual([]);

    await press(page, "Crop");
    const box = (await page.locator(".reader-zoom canvas").boundingBox())!;
    await page.mouse.move(box.x + 0.4 * box.width, box.y + 0.3 * box.height);
    await page.mouse.down();
    await page.mouse.move(box.x + 0.69 * box.width, box.y + 0.8 * box.height);
    await page.mouse.up();
    await expect(prediction(page)).toHaveText("33");
    await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
    await expect(prediction(page)).toHaveText("83");
    await press(page, "Add 2 digits to the collection");
    await expect(page.locator(".digits-own li")).toHaveText([/3$/, /8$/]);
  });

  test("reads all ten samples, by keyboard", async ({ page }) => {
    for (const digit of "3704821596") {
      await page.getByRole("button", { name: "Sample", exact: true }).press("Enter");
      await expect(prediction(page)).toHaveText(digit);
    }
  });

  test("opens a picture and shows its steps, accessibly", async ({ page }) => {
    await open(page, "white.png", await picture(page, { paper: "transparent", ink: "white" }));
    await expect(prediction(page)).toHaveText("3");
    await expect(page.locator(".reader-steps canvas")).toHaveCount(4);
    expect((await new AxeBuilder({ page }).include(".reader").analyze()).violations).toEqual([]);
    await expectPadToRead(page);
  });

  test("takes a dropped and a pasted picture", async ({ page }) => {
    const bytes = [...(await picture(page))];
    for (const type of ["drop", "paste"]) {
      await page.locator("#pad").evaluate(
        (pad, { bytes, type }) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], "three.png", { type: "image/png" }));
          const event = { bubbles: true, dataTransfer: data, clipboardData: data };
          pad.dispatchEvent(type === "drop" ? new DragEvent(type, event) : new ClipboardEvent(type, event));
        },
        { bytes, type },
      );
      await expect(prediction(page)).toHaveText("3");
      await press(page, "Clear");
      await expect(prediction(page)).toHaveText("");
    }
  });

  test("follows the camera's rotation, and turns a picture that has none", async ({ page }) => {
    const jpeg = await picture(page, { sideways: true, type: "image/jpeg" });
    const turnRight = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
    await open(page, "exif.jpg", Buffer.concat([jpeg.subarray(0, 2), turnRight, jpeg.subarray(2)]));
    await expect(prediction(page)).toHaveText("3");
    await press(page, "Clear");
    await open(page, "sideways.jpg", jpeg);
    for (let turn = 0; turn < 3; turn++) {
      await expect(prediction(page)).not.toHaveText("");
      const scores = await page.locator(".reader-bars").getAttribute("aria-label");
      await press(page, "Turn");
      await expect(page.locator(".reader-bars")).not.toHaveAttribute("aria-label", scores!);
    }
    await expect(prediction(page)).toHaveText("3");
  });

  test("explains a bad file, and leaves the drawing", async ({ page }) => {
    await expectPadToRead(page);
    const huge = await picture(page, { type: "image/jpeg" });
    huge.writeUInt32BE((8000 << 16) + 9000, huge.indexOf(Buffer.from("ffc00011", "hex")) + 5);
    for (const [name, bytes, message] of [
      ["<b>notes.png", Buffer.from("Not a picture"), "“<b>notes.png” is not a picture"],
      ["nothing.png", Buffer.alloc(0), "“nothing.png” is not a picture"],
      ["cut.png", (await picture(page)).subarray(0, 200), "“cut.png” is not a picture"],
      ["blank.png", await picture(page, { ink: "transparent" }), "No digit found in “blank.png”"],
      ["photo.jpg", Buffer.from("\0\0\0\x18ftypheic"), "“photo.jpg” is a HEIC photo"],
      ["huge.jpg", huge, "it has 72 megapixels, and the limit is 51"],
    ] as const) {
      await open(page, name, bytes);
      await expect(page.getByRole("alert")).toContainText(message);
      await expect(prediction(page)).toHaveText("7");
    }
  });
});

test("a failed model download can be tried again, and the drawing is then read", async ({ page }) => {
  await page.route("**/*.safetensors", (route) => route.abort());
  await page.goto("./#/digits");
  await expect(page.locator(".reader-source")).toContainText("did not load");
  await stroke(page, SEVEN, { pointerId: 5, pointerType: "pen" });
  await expect(prediction(page)).toHaveText("");
  await page.unroute("**/*.safetensors");
  await press(page, "Try again");
  await expect(prediction(page)).toHaveText("7");
});
