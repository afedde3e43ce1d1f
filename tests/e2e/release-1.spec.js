// Release 1 and this build, side by side at one address.

import { serve } from "../../scripts/lib/static-server.js";
import {
  backUp,
  button,
  cards,
  damage,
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
  otherTab,
  press,
  stat,
  stored,
  test,
  unfold,
  visit,
} from "./support.js";

const RELEASE_1 = process.env.RELEASE_1_SITE;

test.skip(!RELEASE_1 && !process.env.CI, "Release 1 is built from the git history, which this copy does not have.");
test.use({ serviceWorkers: "block" });

for (const asleep of [false, true]) {
  test(`a release 1 tab cannot damage what this build has stored${asleep ? ", even asleep" : ""}`, async ({ page }) => {
    const hosting = { folder: RELEASE_1 };
    const site = await serve(hosting);
    if (asleep)
      await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await page.goto(site.url);
    await newWoin(page, { Name: "Doomed" });
    await press(page, "More actions", "Delete");
    await example(page);
    await press(page, /^AGI/, /^Roll /);
    expect(Object.values(await stored(page)).join()).not.toContain('"format":2');

    hosting.folder = "dist";
    const upgraded = await otherTab(page);
    await press(upgraded, /^STR/, /^Roll /, "Edit");
    await fill(upgraded, { Hook: "was upgraded" });
    await field(upgraded, "Choose a portrait").setInputFiles("public/icon-512.png");
    await button(upgraded, "Remove portrait").waitFor();
    await home(upgraded);
    await unfold(upgraded, "Trash");
    await press(upgraded, "Restore Doomed");
    const written = await stored(upgraded);

    if (asleep) {
      await press(page, /^Roll /);
      await damage(page, 7);
      await home(page);
      await unfold(page, "Trash");
      await press(page, "Empty the trash");
    }
    await home(page);
    await expect(page.locator("main")).toContainText("newer Pipsheet");
    for (let step = 0; step < 6; step++) await page.keyboard.press("Control+z");
    await importFile(page, fixture("format-1/backup.json"));

    const after = await stored(upgraded);
    for (const [key, text] of Object.entries(written)) {
      if (!key.includes(":log:")) expect(after[key], key).toBe(text);
      else expect(after[key]).toContain(text.split("\n").at(-1));
    }
    await upgraded.reload();
    await expect(upgraded.locator("main")).toContainText("was upgraded");
    await expect(cards(upgraded).filter({ hasText: /^Doomed$/ })).toHaveCount(1);
    await site.stop();
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("this build is offered over release 1, and everything that was made there opens whole", async ({ page }) => {
    const hosting = { folder: RELEASE_1 };
    const site = await serve(hosting);
    await page.goto(site.url);
    await importFile(page, fixture("format-1/backup.json"));
    await example(page, "Lucky Number");
    await press(page, /^Talking/, /^Roll /, "Edit", "New organisation");
    await fill(page, { Name: "Tinkers" });
    await example(page);
    await press(page, /^AGI/, /^Roll /);
    await damage(page, 7);
    const health = await stat(page, "health").first().textContent();
    const before = JSON.parse(await backUp(page)).records;
    expect(new Set(before.map(({ kind }) => kind)).size).toBe(5);
    await expect(page.getByText("Ready to work offline.")).toBeVisible();

    hosting.folder = "dist";
    await page.reload();
    await Promise.all([page.waitForEvent("load"), press(page, "Update now")]);
    await button(page, "Build a WOIN character").waitFor();
    await site.stop();

    const after = JSON.parse(await backUp(page)).records;
    expect(after).toMatchObject(before.map((record) => ({ ...record, format: 2 })));
    await openSheet(page, "Ione Tarrow");
    await expect(stat(page, "health").first()).toHaveText(health);
    for (const { id, kind, data } of before.filter(({ kind, trashed }) => kind !== "table" && !trashed)) {
      await page.goto(`${site.url}#/${kind === "lucky-game" ? "game" : "sheet"}/${id}`);
      await expect(page.locator("main h1")).toHaveText(data.name);
    }
    await visit(page, "Table");
    await expect(group(page, /Every WOIN field/).first()).toBeVisible();
  });
});
