import { LAN_HOST } from "../../scripts/lib/chromium.js";
import { device, photograph } from "./camera.js";
import {
  addFoes,
  button,
  cards,
  damage,
  dialog,
  example,
  expect,
  field,
  fill,
  group,
  health,
  home,
  openShare,
  openSheet,
  PHONE,
  press,
  shareLink,
  stat,
  surprise,
  test,
  toast,
  unfold,
  visit,
} from "./support.js";

const TABLET = { width: 1180, height: 820 };
const SCANNING = { timeout: 45_000 };

async function showCode(page) {
  await openShare(page);
  const photos = await photograph(page);
  await press(page, "Close");
  return photos;
}

const choosePhotos = (page, photos) =>
  dialog(page)
    .locator("input[type=file]")
    .setInputFiles(photos.map((buffer, at) => ({ name: `${at}.png`, mimeType: "image/png", buffer })));

async function hurtOnAPhone(page, amount) {
  await press(page.locator(".phone-top"), "Fight");
  await damage(page, amount);
}

async function handBackLink(page) {
  await press(page, "Hand back");
  const link = await field(page, "Link").inputValue();
  await press(page, "Close");
  return link;
}

/** The page is the game master's, and has seated the player's example. */
async function seated(page, browser, baseURL, game = "WOIN") {
  const player = await browser.newPage({ baseURL, viewport: PHONE });
  await example(player, game);
  await home(page);
  await visit(page, "Table");
  await press(page, "Scan");
  await fill(page, { Paste: await shareLink(player) });
  await expect(dialog(page)).toContainText("is seated");
  await press(page, "Done");
  return player;
}

test("an evening on three devices, by camera alone", async ({ baseURL }) => {
  test.setTimeout(240_000);
  const [master, ione, built] = await Promise.all([TABLET, PHONE, PHONE].map((size) => device(baseURL, size)));
  const table = master.page;
  await example(ione.page);
  await surprise(built.page);
  const name = await built.page.locator("main h1").textContent();
  const full = Number(await stat(built.page, "health").textContent());
  let loot;

  await test.step("arriving", async () => {
    const codes = [await showCode(ione.page), await showCode(built.page)];
    expect(codes[1].length).toBeGreaterThan(1);
    await home(table);
    await master.show(codes.flat());
    await visit(table, "Table");
    await press(table, "Scan");
    for (const who of ["Ione Tarrow", name]) await expect(dialog(table)).toContainText(`${who} is seated`, SCANNING);
    expect(await master.camerasOn()).toBe(1);
    await press(table, "Done");
    await expect.poll(master.camerasOn).toBe(0);
    await expect(table.locator(".combatant")).toHaveCount(2);
  });

  await test.step("playing", async () => {
    await addFoes(table, "Bandit");
    await press(table, "Roll initiative");
    await damage(table, 9, group(table, "Ione Tarrow"));
    await damage(table, 40, group(table, "Bandit"));
    await press(table, "End the fight", /^Medium/);
    await unfold(table, "The foes' gear");
    const gift = button(table, /^Give .* to Ione Tarrow$/).first();
    loot = (await gift.getAttribute("aria-label")).match(/^Give (.*) to Ione/)[1];
    await gift.click();
    await hurtOnAPhone(built.page, 14);
  });

  await test.step("leaving", async () => {
    const wounded = await health(table, "Ione Tarrow").textContent();
    const own = await stat(built.page, "health").textContent();
    expect(Number(own.replace("−", "-"))).toBeLessThan(full);
    await press(table, "Hand back");
    const code = await photograph(table);
    expect(code).toHaveLength(1);
    for (const phone of [ione, built]) {
      await phone.show(code);
      await press(phone.page, "More actions", "Scan");
      await expect(phone.page.locator("main")).toContainText(/From the table: \d+ XP/, SCANNING);
      await expect.poll(phone.camerasOn).toBe(0);
    }
    await expect(ione.page.locator("main")).toContainText(`${loot}, health 19 → ${wounded}`, { ignoreCase: true });
    await press(ione.page, "Update");
    await expect(stat(ione.page, "health")).toHaveText(wounded);
    await button(built.page, "Update").dblclick();
    await expect(stat(built.page, "health")).toHaveText(own);

    await press(ione.page, "Undo");
    await expect(stat(ione.page, "health")).toHaveText("19");
    await ione.page.reload();
    await press(ione.page, "More actions", "Scan");
    await button(ione.page, "Update").click(SCANNING);
    await expect(stat(ione.page, "health")).toHaveText(wounded);
    await home(ione.page);
    await expect(cards(ione.page)).toHaveText(["Ione Tarrow"]);
  });
  await Promise.all([master, ione, built].map((it) => it.close()));
});

test("a clash is asked in the game's words, and private notes stay at the table", async ({
  page,
  browser,
  baseURL,
}) => {
  const player = await seated(page, browser, baseURL);
  await press(page, "More for Ione Tarrow");
  await fill(page, { "Private notes": "She is the reeve's daughter" });
  await press(page, "Close");
  await damage(page, 9, group(page, "Ione Tarrow"));
  await hurtOnAPhone(player, 5);
  const [there, here] = [await health(page, "Ione Tarrow").textContent(), await stat(player, "health").textContent()];

  await player.goto(await handBackLink(page));
  await expect(player.locator("main")).toContainText(`Health: ${there} at the table, ${here} here`);
  await expect(button(player, `${there} at the table`)).toHaveAttribute("aria-pressed", "true");
  await press(player, `${here} here`, "Update");
  await expect(stat(player, "health")).toHaveText(here);
  expect(await player.evaluate(() => JSON.stringify(localStorage))).not.toContain("reeve");

  await press(page, "Scan");
  await fill(page, { Paste: await shareLink(player) });
  await expect(dialog(page)).toContainText(`health ${there} → ${here}`);
  await press(page, "Done");
  await expect(page.locator(".combatant")).toHaveCount(1);
  await openSheet(page, "Ione Tarrow");
  await press(page, "More actions", "Private notes");
  await expect(field(dialog(page), "Private notes")).toHaveValue("She is the reeve's daughter");
  await player.close();
});

test("the game master's scanner stops at a clash, and goes on once it is answered", async ({
  page,
  browser,
  baseURL,
}) => {
  const player = await seated(page, browser, baseURL);
  await damage(page, 9, group(page, "Ione Tarrow"));
  await hurtOnAPhone(player, 5);
  const [here, there] = [await health(page, "Ione Tarrow").textContent(), await stat(player, "health").textContent()];
  await press(page, "Scan");
  await fill(page, { Paste: await shareLink(player) });
  await expect(button(page, `${here} here`)).toHaveAttribute("aria-pressed", "true");
  await example(player, "Lucky Number");
  await fill(page, { Paste: await shareLink(player) });
  await expect(field(page, "Paste")).toHaveValue("");
  await press(page, `${there} from the player`, "Update");
  await expect(dialog(page)).toContainText("Odo Fenwick is seated");
  await press(page, "Done");
  await expect(health(page, "Ione Tarrow")).toHaveText(there);
  await player.close();
});

test("a Lucky Number character is handed back", async ({ page, browser, baseURL }) => {
  const player = await seated(page, browser, baseURL, "Lucky Number");
  await press(page, "More for Odo Fenwick", "Decrease Health", "Decrease Health", "Close");
  await player.goto(await handBackLink(page));
  await expect(player.locator("main")).toContainText("From the table: Health 7 → 5.");
  await press(player, "Update");
  await expect(toast(player)).toContainText("Updated: Odo Fenwick.");
  await player.close();
});

test("on plain http, photos do what the camera would, and one that has no code says so", async ({ page, baseURL }) => {
  await surprise(page);
  const name = await page.locator("main h1").textContent();
  const [first, ...rest] = await showCode(page);
  const noCode = await page.screenshot();
  await page.goto(baseURL.replace("127.0.0.1", LAN_HOST));
  await press(page, "Scan");
  await expect(dialog(page)).toContainText("only to an https address");
  await choosePhotos(page, [noCode]);
  await expect(dialog(page).getByRole("alert")).toContainText("No code could be read", SCANNING);
  await choosePhotos(page, [Buffer.from("not a picture")]);
  await expect(dialog(page).getByRole("alert")).toContainText("not a picture that this browser can open");
  await choosePhotos(page, rest);
  await expect(dialog(page)).toContainText(`${rest.length} of ${rest.length + 1} parts read`, SCANNING);
  await choosePhotos(page, [first]);
  await press(page, "Add to my characters");
  await expect(page.locator("main h1")).toHaveText(name);
});

test("a trap in the decoder costs nothing but that picture", async ({ page }) => {
  await example(page);
  const photos = await showCode(page);
  await home(page);
  await press(page, "Scan");
  await field(page, "Paste").waitFor();
  await page.evaluate(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (module) => {
      WebAssembly.instantiate = instantiate;
      const read = () => {
        window.trapped = true;
        throw new WebAssembly.RuntimeError("unreachable");
      };
      return { exports: { ...(await instantiate(module)).exports, read } };
    };
  });
  await choosePhotos(page, photos);
  await expect(page.locator("main")).toContainText("Already here", SCANNING);
  expect(await page.evaluate("window.trapped")).toBe(true);
});

test("the scanner works offline, and in the single file", async ({ page, context }) => {
  await example(page);
  const photos = await showCode(page);
  await home(page);
  await expect(page.locator("main")).toContainText("Ready to work offline.");
  await context.setOffline(true);
  await page.reload();
  for (const address of [page.url(), `file://${process.cwd()}/release/pipsheet.html`]) {
    await page.goto(address);
    await press(page, "Scan");
    await choosePhotos(page, photos);
    await expect(page.locator("main h1")).toHaveText("Shared character", SCANNING);
  }
});

test("a hand-back in a browser that has none of the party says where to scan it", async ({
  page,
  browser,
  baseURL,
}) => {
  const player = await seated(page, browser, baseURL);
  const safari = await browser.newPage({ userAgent: "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) Safari/604.1" });
  await safari.goto(await handBackLink(page));
  await expect(safari.locator("main")).toContainText(/not in this browser.*tap Scan/);
  await expect(button(safari, "Copy link")).toBeVisible();
  await Promise.all([player.close(), safari.close()]);
});

test("a pack's link is headed as a pack", async ({ page }) => {
  await home(page);
  await press(page, "New pack");
  await page.goto(await shareLink(page));
  await expect(page.locator("main h1")).toHaveText("Shared pack");
});
