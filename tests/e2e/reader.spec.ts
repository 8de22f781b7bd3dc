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

/** A picture of a 3, made by the browser. */
async function picture(page: Page, { paper = "#eee", ink = "#226", sideways = false, type = "image/png" } = {}) {
  const url = await page.evaluate(
    ({ paper, ink, sideways, type }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 1500 });
      const context = canvas.getContext("2d")!;
      Object.assign(context, { fillStyle: paper, strokeStyle: ink, lineWidth: 6 });
      context.fillRect(0, 0, 2000, 1500);
      context.translate(900, 700);
      context.rotate(sideways ? -Math.PI / 2 : 0);
      context.stroke(new Path2D("M0 20C120 -40 190 100 50 140C210 150 150 330 -10 270"));
      return canvas.toDataURL(type);
    },
    { paper, ink, sideways, type },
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
