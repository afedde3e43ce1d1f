// Release 1 and this build, side by side at one address.

import { serve } from "../../scripts/lib/static-server.js";
import {
  button,
  cards,
  damage,
  example,
  expect,
  field,
  fill,
  fixture,
  home,
  importFile,
  newWoin,
  otherTab,
  press,
  stored,
  test,
  unfold,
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
