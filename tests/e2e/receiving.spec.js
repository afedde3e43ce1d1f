import {
  backUp,
  button,
  cards,
  damage,
  dialog,
  download,
  example,
  expect,
  field,
  fill,
  fillStorage,
  fixture,
  group,
  home,
  importFile,
  newWoin,
  openSheet,
  PHONE,
  press,
  shareLink,
  stat,
  test,
  toast,
  visit,
  woinFile,
} from "./support.js";

/** A player's own browser, with the example in it, and a game master who has been sent it. */
async function sentOnce(page, browser, baseURL, game = "WOIN") {
  const player = await browser.newPage({ baseURL, viewport: { width: 1180, height: 820 } });
  await example(player, game);
  await page.goto(await shareLink(player));
  await press(page, "Add to my characters");
  await button(page, "Edit").waitFor();
  return player;
}

async function paste(page, text) {
  await home(page);
  await press(page, "Import");
  await fill(page, { Paste: text });
}

test("a new link brings their build and keeps my play state, with the choice in view", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.setViewportSize(PHONE);
  const player = await sentOnce(page, browser, baseURL);
  await press(player, "Edit");
  const strength = await field(player, "STR").inputValue();
  await fill(player, { STR: 9 });
  await visit(page, "Table");
  await press(
    page,
    "Add to the party",
    "Add: Ione Tarrow",
    "Done",
    "More for Ione Tarrow",
    "Add a condition",
    /^Dazed/,
  );
  await damage(page, 7);

  await paste(page, await shareLink(player));
  await expect(button(page, "Merge the two")).toHaveAttribute("aria-pressed", "true");
  const lowest = await button(page, "Keep only mine").boundingBox();
  await expect
    .poll(async () => (await button(page, "Keep only mine").boundingBox()).y + lowest.height)
    .toBeLessThanOrEqual((await button(page, "Update").boundingBox()).y);
  await expect(dialog(page)).toContainText(`STR ${strength} → 9`);
  await press(page, "Update");
  await expect(cards(page)).toHaveCount(1);
  await visit(page, "Table");
  await expect(stat(group(page, "Ione Tarrow"), "health")).toHaveText("14");
  await expect(group(page, "Ione Tarrow")).toContainText("Dazed");
  await press(page, "More for Ione Tarrow");
  await page.getByRole("link", { name: "Open the sheet" }).click();
  await expect(button(page, /^STR/)).toContainText("9");
  await player.close();
});

test("Keep only mine says so", async ({ page }) => {
  await newWoin(page, { Name: "Wren" });
  const link = await shareLink(page);
  await fill(page, { Hook: "is mine" });
  await paste(page, link);
  await press(page, "Keep only mine", "Add to my characters");
  await expect(toast(page)).toHaveText("Kept yours: Wren.");
});

test("a backup restored three more times after damage adds one copy", async ({ page }) => {
  await example(page);
  const backup = await backUp(page);
  await openSheet(page, "Ione Tarrow");
  await damage(page, 7);
  for (let times = 0; times < 3; times++) await importFile(page, backup);
  await expect(cards(page)).toHaveText(["Ione Tarrow", "Ione Tarrow (imported)"]);
});

test("a character from the stock game joins the game master's edited one", async ({ page, browser, baseURL }) => {
  await home(page);
  await press(page, "New Lucky Number character");
  await page.getByRole("link", { name: "Open the game" }).click();
  await button(page, "Make a character").waitFor();
  await fill(page, { Name: "Our Road" });
  const player = await sentOnce(page, browser, baseURL, "Lucky Number");
  await expect(page.locator(".subtitle")).toContainText("Our Road");
  await home(page);
  await expect(cards(page)).toHaveText(["Odo Fenwick", "Unnamed character", "Our Road"]);
  await player.close();
});

test("two dropped files are both read", async ({ page }) => {
  await home(page);
  const texts = [woinFile({ name: "Wren" }), fixture("imports/foundry-actor.json")];
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [index, text] of all.entries()) transfer.items.add(new File([text], `${index}.json`));
    return transfer;
  }, texts);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await press(page, "Add to my characters");
  await expect(cards(page)).toHaveCount(2);
});

test("a backup has the Dice page's log and the settings, and says that History is left out", async ({ page }) => {
  await example(page);
  await visit(page, "Dice");
  await press(page, /^Roll /);
  const total = await stat(page, "roll-total").textContent();
  await visit(page, "Settings");
  await press(page, "Dark");
  await home(page);
  const backup = await download(page, "Back up everything");
  await expect(dialog(page)).toContainText(/History.*is not included/);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, backup);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await visit(page, "Dice");
  await expect(stat(page, "roll-total")).toHaveText(total);
});

test("an old sheet that is imported after a backup is in no backup", async ({ page }) => {
  await example(page);
  await backUp(page);
  await importFile(page, woinFile({ name: "Wren" }).replace('"kind"', '"modified":1000,"kind"'));
  await visit(page, "About");
  await expect(page.locator("main")).toContainText("1 record has changes that are in no backup");
});

test("a backup can be shared and copied wherever it is offered", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { shared: await files[0].text() });
  });
  await example(page);
  await fillStorage(page);
  await press(page, "Edit");
  await fill(page, { Notes: "only in this tab ".repeat(20) });
  await press(page, "Share a backup", "Copy a backup");
  await expect.poll(() => page.evaluate("window.shared")).toContain("only in this tab");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("only in this tab");
  await home(page);
  await press(page, "Back up everything");
  for (const name of ["Share backup", "Copy backup"]) await expect(button(page, name)).toBeVisible();
});

test("a code that would be too fine is shown in parts, which turn until they are held", async ({ page }) => {
  await newWoin(page, { Name: "Wren" });
  await press(page, "Share");
  await expect(dialog(page)).not.toContainText("Part 1");
  await press(page, "Close");
  await fill(page, {
    Notes: Array.from({ length: 200 }, (_, n) => ((n * 2654435761) % 2 ** 32).toString(36)).join(" "),
  });
  await press(page, "Share");
  const drawn = () => page.locator("svg.qr path").getAttribute("d");
  const first = await drawn();
  await expect.poll(drawn).not.toBe(first);
  await press(page, "Hold");
  const held = await drawn();
  await page.waitForTimeout(500);
  expect(await drawn()).toBe(held);
});
