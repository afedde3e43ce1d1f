// What Safari does differently, acted out in Chromium.

import {
  dialog,
  expect,
  field,
  fill,
  fillStorage,
  freeStorage,
  home,
  newWoin,
  press,
  stored,
  test,
  visit,
} from "./support.js";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const mac = (version) => `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/${version} Safari/605.1.15`;
const iPhone = (version) => `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) ${WEBKIT} Mobile/15E148`;
const MAC_CHROME =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36";

function pretend(page, device) {
  return page.addInitScript((all) => {
    for (const [name, value] of Object.entries(all)) Object.defineProperty(navigator, name, { value });
  }, device);
}

for (const [what, device, advice] of [
  ["Safari 16 on a Mac", { userAgent: mac("16.4") }, "Add to Dock"],
  ["Safari 18 on a Mac", { userAgent: mac("18.1"), standalone: false }, "Add to Dock"],
  ["an iPad", { userAgent: mac("18.1"), standalone: false, maxTouchPoints: 5 }, "Add to Home Screen"],
  ["an app in the Dock", { userAgent: mac("18.1"), standalone: true }],
  ["Chrome on a Mac", { userAgent: MAC_CHROME }],
]) {
  test(`${what} is ${advice ? "" : "not "}warned of the week's purge`, async ({ page }) => {
    await pretend(page, device);
    await home(page);
    await expect(page.getByText("unvisited for a week")).toHaveCount(advice ? 1 : 0);
    if (advice) await expect(page.getByText("unvisited for a week")).toContainText(advice);
  });
}

for (const [what, device, isHeld] of [
  ["an installed app on iOS 17.5", { userAgent: iPhone("17_5"), standalone: true }, false],
  ["an installed app on iPadOS 18.3", { userAgent: mac("18.3"), standalone: true }, false],
  ["an installed app on iOS 18.4", { userAgent: iPhone("18_4"), standalone: true }, true],
  ["an installed app on iPadOS 26", { userAgent: mac("26.0"), standalone: true }, true],
  ["a tab on iOS 17.5", { userAgent: iPhone("17_5"), standalone: false }, true],
]) {
  test(`a wake lock that is granted to ${what} is ${isHeld ? "" : "not "}shown as held`, async ({ page }) => {
    await pretend(page, { ...device, maxTouchPoints: 5 });
    await page.addInitScript(() => {
      navigator.wakeLock.request = async () => Object.assign(new EventTarget(), { released: false });
      localStorage.setItem("pipsheet:setting:keep-awake", "on");
    });
    await page.goto("./#/settings");
    await expect(page.locator("main")).toContainText(isHeld ? "is being kept awake" : "awake is unavailable");
  });
}

test.describe("with 100 history calls allowed in 30 seconds", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const made = [];
      window.refused = 0;
      for (const name of ["pushState", "replaceState"]) {
        const call = history[name].bind(history);
        history[name] = (...given) => {
          if (window.usedUp || made.filter((at) => performance.now() - at < 30_000).length >= 100) {
            window.refused++;
            throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
          }
          made.push(performance.now());
          call(...given);
        };
      }
    }),
  );

  const LETTERS = "z".repeat(120);

  test("a long search ends up in the address, and Back returns to it", async ({ page }) => {
    await page.goto("./#/compendium");
    await field(page, "Search").pressSequentially(LETTERS, { delay: 25 });
    await expect(page).toHaveURL(new RegExp(`q=${LETTERS}$`));
    await page.keyboard.type("end");
    await visit(page, "Rules");
    await page.goBack();
    await expect(field(page, "Search")).toHaveValue(`${LETTERS}end`);
    expect(await page.evaluate("refused")).toBe(0);
  });

  test("so does the Dice page's target", async ({ page }) => {
    await page.goto("./#/dice?roll=3d6");
    for (let target = 1; target <= 120; target++) await fill(page, { Target: target });
    await expect(page).toHaveURL(/target=120/);
    expect(await page.evaluate("refused")).toBe(0);
  });

  test("links and dialogs keep working, and Back still closes a dialog", async ({ page }) => {
    await home(page);
    await page.evaluate(async () => {
      for (let visits = 0; visits < 110; visits++) {
        location.hash = visits % 2 ? "#/" : "#/nowhere";
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
      }
    });
    await press(page, "Import");
    await page.waitForFunction(() => history.state?.dialog);
    await page.goBack();
    await expect(dialog(page)).toBeHidden();
    await expect(page).toHaveTitle(/^Characters/);
    expect(await page.evaluate("refused")).toBe(0);
  });

  test("a call that is refused all the same is made later", async ({ page }) => {
    await page.goto("./#/compendium");
    await field(page, "Search").waitFor();
    await page.evaluate("usedUp = true");
    await fill(page, { Search: "troll" });
    await page.waitForFunction(() => window.refused > 0);
    await page.evaluate("usedUp = false");
    await expect(page).toHaveURL(/q=troll$/);
  });
});

test.describe("with no beforeunload", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => addEventListener("beforeunload", (event) => event.stopImmediatePropagation())),
  );

  function hide(page) {
    return page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
  }

  test("the address is right when the page is hidden before its next paint", async ({ page }) => {
    await page.goto("./#/compendium");
    await field(page, "Search").click();
    await page.evaluate("requestAnimationFrame = () => 0");
    await page.keyboard.type("troll");
    await hide(page);
    expect(await page.evaluate("location.hash")).toContain("q=troll");
  });

  test("unsaved work cannot be pulled away, is not called safe, and is saved on hiding if it fits", async ({
    page,
  }) => {
    await newWoin(page, { Name: "Wren" });
    await fillStorage(page);
    await fill(page, { Notes: "more than fits" });
    await expect(page.getByRole("alert")).toContainText("can do without warning");
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "contain");
    await freeStorage(page);
    await hide(page);
    expect(Object.values(await stored(page)).join()).toContain("more than fits");
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "auto");
  });
});
