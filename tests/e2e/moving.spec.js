import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { photograph } from "./camera.js";
import {
  button,
  cards,
  chooseFile,
  dialog,
  download,
  example,
  expect,
  field,
  fill,
  fixture,
  group,
  home,
  importFile,
  newWoin,
  openSheet,
  press,
  shareLink,
  stat,
  stored,
  test,
  visit,
  woinFile,
} from "./support.js";

const PICTURE = readFileSync("public/icon-512.png");

test("a bad import gets a clear message and changes nothing", async ({ page }) => {
  await example(page);
  await home(page);
  const before = await stored(page);
  await press(page, "Import");
  for (const [content, cause] of [
    ["", "That is empty."],
    [woinFile({}).slice(0, 60), "cut off"],
    ["null", "not a Pipsheet"],
    [PICTURE, "That is a picture"],
    ["[]", "not a Pipsheet"],
    [" ".repeat(20_000_000), "over 10 MB"],
    ['{"mechs":[{"frame":"x"}]}', "not a Pipsheet"],
  ]) {
    await chooseFile(page, content);
    await expect(dialog(page).getByRole("alert")).toContainText(cause);
    await expect(button(page, "Add to my characters")).toBeHidden();
  }
  expect(await stored(page)).toEqual(before);
});

test("a good file works with a BOM, as .txt, chosen twice, pasted and dropped", async ({ page }) => {
  await newWoin(page, { Name: "Zoë" });
  await press(page, "Share");
  const file = await download(page, "Download file");
  const choose = async () => {
    await press(page, "Import");
    for (let times = 0; times < 2; times++) await chooseFile(page, `\uFEFF${file}`, "zoe.txt");
  };
  const paste = async () => {
    await press(page, "Import");
    await fill(page, { Paste: file });
  };
  const drop = async () => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "zoe.json"));
      return transfer;
    }, file);
    await page.locator("main").dispatchEvent("drop", { dataTransfer });
  };
  for (const way of [choose, paste, drop]) {
    await page.evaluate(() => localStorage.clear());
    await page.goto("./");
    await button(page, "Import").waitFor();
    await way();
    await press(page, "Add to my characters");
    await home(page);
    await expect(cards(page)).toHaveText(["Zoë"]);
  }
});

test("UTF-16 reads as UTF-8 does, and Windows-1252 is named", async ({ page }) => {
  const file = woinFile({ name: "Zoë" });
  const utf16 = Buffer.from(`\uFEFF${file}`, "utf16le");
  await home(page);
  for (const content of [utf16, Buffer.from(utf16).swap16()]) {
    await press(page, "Import");
    await chooseFile(page, content);
    await expect(dialog(page).locator(".card .name")).toHaveText("Zoë");
    await press(page, "Close");
  }
  await press(page, "Import");
  await chooseFile(page, Buffer.from(file, "latin1"));
  await expect(dialog(page).getByRole("alert")).toContainText("save it as UTF-8");
});

test("a link and its QR code hold the character, and store nothing until asked", async ({ page, browser }) => {
  await example(page);
  const link = await shareLink(page);
  expect(link.length).toBeLessThan(2000);
  await press(page, "Share");
  const texts = [];
  for (const photo of await photograph(page)) {
    const { pixels, width, height } = await page.evaluate(async (png) => {
      const image = new Image();
      image.src = `data:image/png;base64,${png}`;
      await image.decode();
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
    }, photo.toString("base64"));
    texts.push(jsQR(pixels, width, height)?.data);
  }
  const pieces = texts.sort().map((text) => text.match(/#\/shared\/9\d\.\d\.\d+\.(.*)/)[1]);
  expect(`${texts[0].split("#")[0]}#/shared/${pieces.join("")}`).toBe(link);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator("main")).toContainText("Ione Tarrow");
  expect(await stored(friend)).toEqual({});
  await press(friend, "Add to my characters");
  await expect(stat(friend, "health")).toHaveText("19");
  await friend.close();
});

test("a character too big for a QR code is offered as a file", async ({ page }) => {
  const Notes = Array.from({ length: 4000 }, (_, n) => ((n * 2654435761) % 2 ** 32).toString(36)).join(" ");
  await newWoin(page, { Name: "Wren", Notes });
  await press(page, "Share");
  await expect(dialog(page)).toContainText("too big for a QR code");
  expect(await download(page, "Download file")).toContain(Notes);
});

test("a player's newer sheet replaces the game master's, keeps its seat, and can be undone", async ({ page }) => {
  await example(page);
  await press(page, "Edit");
  await fill(page, { "Rolled or typed health": 33 });
  const newer = await shareLink(page);
  await fill(page, { "Rolled or typed health": 19 });
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Ione Tarrow", "Done");
  await home(page);
  await press(page, "Import");
  await fill(page, { Paste: `${newer}.` });
  await press(page, "Replace mine");
  await expect(dialog(page)).toContainText(/19.*33/);
  await press(page, "Add to my characters");
  await openSheet(page, "Ione Tarrow");
  await expect(stat(page, "health")).toHaveText("33");
  await press(page, "Undo");
  await expect(stat(page, "health")).toHaveText("19");
  await page.keyboard.press("Control+Shift+z");
  await visit(page, "Table");
  await expect(stat(group(page, "Ione Tarrow"), "health")).toHaveText("33");
});

test("a Foundry actor imports", async ({ page }) => {
  const actor = fixture("imports/foundry-actor.json");
  await importFile(page, actor);
  await expect(cards(page)).toHaveText([JSON.parse(actor).name]);
});

test("a portrait is scaled down on the device", async ({ page }) => {
  await newWoin(page, { Name: "Wren" });
  await field(page, "Choose a portrait").setInputFiles({ name: "me.png", mimeType: "image/png", buffer: PICTURE });
  await button(page, "Remove portrait").waitFor();
  await page.reload();
  const source = await page.locator("main img").first().getAttribute("src");
  expect(source).toMatch(/^data:image\/jpeg;base64,/);
  expect(source.length).toBeLessThanOrEqual(20_000);
});

test("users' text stays text, and the page may reach no other origin", async ({ page, faults }) => {
  const markup = '<img src=x onerror="alert(1)"><b id="bold">';
  await newWoin(page, { Name: markup, Hook: markup, Notes: markup });
  await press(page, "Play", /^AGI/, /^Roll /, "Notes");
  await page.goto(await shareLink(page));
  await expect(page.locator("main")).toContainText(markup);
  await openSheet(page, markup);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".paper")).toContainText(markup);
  await expect(page.locator("#bold")).toHaveCount(0);

  // The test's own server under another name is another origin.
  const elsewhere = page.url().replace("127.0.0.1", "table.test");
  const reach = (url) => fetch(url, { mode: "no-cors" }).then(Boolean, () => false);
  expect(await page.evaluate(reach, elsewhere)).toBe(false);
  await expect.poll(() => faults.join()).toMatch(/Content Security Policy/);
  faults.splice(0);
});

test("every record of the frozen format 2 opens on its page", async ({ page }) => {
  await home(page);
  await page.evaluate(
    (keys) => void Object.assign(localStorage, keys),
    JSON.parse(fixture("format-2/local-storage.json")),
  );
  await page.reload();
  const { records } = JSON.parse(fixture("format-2/backup.json"));
  for (const { id, kind, data } of records) {
    if (kind === "table") await page.evaluate((table) => localStorage.setItem("pipsheet:setting:table", table), id);
    await page.goto(kind === "table" ? "./#/table" : `./#/sheet/${id}`);
    await page.reload();
    await expect(page.locator("main h1")).toHaveText(data.fight ?? data.name ?? "Table");
  }
});
