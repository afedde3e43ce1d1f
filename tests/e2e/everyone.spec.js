import AxeBuilder from "@axe-core/playwright";
import { dependingOnOrder } from "./styles.js";
import { button, dialog, example, expect, group, home, press, stat, test, visit } from "./support.js";
import { tours } from "./tour.js";

const SIZES = [
  { width: 360, height: 740 },
  { width: 820, height: 1180 },
  { width: 1180, height: 820 },
  // A tablet with its keyboard up, and one at 200% zoom.
  { width: 1024, height: 380 },
  { width: 590, height: 410 },
];

for (const [name, tour] of Object.entries(tours)) {
  for (const [colorScheme, viewport] of [
    ["light", SIZES[2]],
    ["dark", SIZES[0]],
  ]) {
    test(`axe reports nothing, and the order of the stylesheets does not matter: ${name}, ${colorScheme}`, async ({
      page,
    }) => {
      test.slow();
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await tour(page, async (stop) => {
        // What has merely scrolled under the roller would count as too small to tap, so the whole page is in view.
        // The roller grows with the window, so the page is measured in a tall one.
        await page.setViewportSize({ ...viewport, height: 1600 });
        const height = await page.evaluate(async () => {
          const measure = () =>
            Math.max(document.documentElement.scrollHeight, document.querySelector("dialog").scrollHeight + 100);
          // A long list is drawn a screenful every other frame.
          for (let before = 0; before !== measure(); ) {
            before = measure();
            for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
          }
          return measure();
        });
        await page.setViewportSize({ ...viewport, height });
        const axe = new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } });
        const { violations } = await axe.setLegacyMode().analyze();
        const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
        expect.soft(found, stop).toEqual([]);
        await page.setViewportSize(viewport);
        expect.soft(await dependingOnOrder(page), stop).toEqual([]);
      });
    });
  }

  test(`no sideways scroll, and dialog buttons in reach: ${name}`, async ({ page }) => {
    test.slow();
    await tour(page, async (stop) => {
      for (const size of SIZES) {
        await page.setViewportSize(size);
        const tooWide = await page
          .locator("html, dialog[open], .dialog-body")
          .evaluateAll((all) =>
            all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className || it.tagName),
          );
        expect.soft(tooWide, `${stop} at ${size.width}`).toEqual([]);
        if (!(await dialog(page).isVisible())) continue;
        await expect.soft(button(dialog(page), "Close")).toBeInViewport({ ratio: 0.99 });
        for (const control of await dialog(page).locator(".commit button").all()) {
          await control.scrollIntoViewIfNeeded();
          await expect.soft(control, `${stop} at ${size.width}`).toBeInViewport({ ratio: 0.99, timeout: 1000 });
        }
      }
      await page.setViewportSize(SIZES[2]);
    });
  });
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: SIZES[1] });

  test("ten fast taps count ten", async ({ page }) => {
    await example(page);
    await press(page, /^AGI/, /^Dice options/, "More");
    const bonus = group(page, "Bonus dice");
    await button(page, "Increase Bonus dice").scrollIntoViewIfNeeded();
    const { x, y } = await button(page, "Increase Bonus dice").boundingBox();
    for (let tap = 0; tap < 10; tap++) await page.touchscreen.tap(x + 15, y + 15);
    await expect(bonus.locator(".count")).toHaveText(/^\+?10/);
  });
});

test("buttons have distinct names", async ({ page }) => {
  for (const game of ["WOIN", "Lucky Number"]) {
    await example(page, game);
    const names = (await page.locator("body").ariaSnapshot()).match(/- '?button ".*"/g);
    expect(names.length).toBeGreaterThan(20);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  }
});

test("each roll is announced once, even when it repeats", async ({ page }) => {
  await page.goto("./#/dice");
  await page.getByLabel("Dice", { exact: true }).fill("d1+4");
  const heard = await page.locator("#announcer").evaluateHandle((announcer) => {
    const said = [];
    const listen = () => announcer.textContent && said.push(announcer.textContent);
    new MutationObserver(listen).observe(announcer, { childList: true, subtree: true, characterData: true });
    return said;
  });
  for (let rolls = 1; rolls <= 3; rolls++) {
    await press(page, /^Roll /);
    await expect.poll(() => heard.jsonValue()).toEqual(Array(rolls).fill(expect.stringContaining("5")));
  }
});

test("it works by keyboard, and the focus returns from dialogs", async ({ page }) => {
  const reach = async (name) => {
    const control = button(page, name);
    await control.waitFor();
    for (let tabs = 0; tabs < 150; tabs++) {
      if (await control.evaluate((it) => it === document.activeElement)) return page.keyboard.press("Enter");
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reached ${name}`);
  };
  await home(page);
  await reach("Try the WOIN example");
  await reach(/^AGI/);
  await page.keyboard.press("Control+Enter");
  await expect(stat(page, "roll-total")).toHaveText(/^\d+$/);
  await reach("Damage");
  await expect(dialog(page).locator("input").first()).toBeFocused();
  await page.keyboard.type("5");
  await page.keyboard.press("Enter");
  await expect(stat(page, "health")).toHaveText("16");
  await expect(button(page, "Damage")).toBeFocused();
  await reach("Share");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, "Share")).toBeFocused();
});

test("the theme follows the system until it is set", async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await home(page);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  await visit(page, "Settings");
  await press(page, "Light");
  await page.reload();
  await expect.poll(background).toBe(light);
});

test("dice tumble unless motion is reduced", async ({ page }) => {
  await example(page);
  await press(page, /^AGI/, /^Roll /);
  const die = page.locator(".dock [data-face]").first();
  await expect(die).not.toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(die).toHaveCSS("animation-name", "none");
});
