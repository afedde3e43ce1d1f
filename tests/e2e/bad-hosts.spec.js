// Hosts that serve half a file, stall or put the app in a frame, and browsers that clear the offline copy.

import { readFileSync } from "node:fs";
import { LAN_HOST } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/static-server.js";
import { test as base, button, cards, expect, fill, fixture, home, press, visit } from "./support.js";

const test = base.extend({
  /** A host whose `answer` can be changed, and whose failures the browser is free to log. */
  host: async ({ faults }, use) => {
    const hosting = { folder: "dist" };
    await use(Object.assign(hosting, await serve(hosting)));
    await hosting.stop();
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.startsWith("Failed to load resource")));
  },
});

const KEEP = { "cache-control": "max-age=600" };
const half = (body) => body.subarray(0, body.length / 2);
const FAULTS = {
  "half served": (body, response) => response.writeHead(200, KEEP).end(half(body)),
  "a web page": (_, response) => response.writeHead(200, KEEP).end("<!doctype html>"),
  missing: (_, response) => response.writeHead(404, KEEP).end(),
};
const STALLS = {
  "before its first byte": () => {},
  "half way": (body, response) => response.writeHead(200, { ...KEEP, "content-length": body.length }).write(half(body)),
};

function spoil(host, part, fault) {
  host.answer = (file, body, response) => {
    if (file.match(part)) fault(body, response);
    return file.match(part);
  };
}

function mend(host) {
  host.answer = undefined;
}

const ready = (page) => page.getByText("Ready to work offline.");

async function expectCompendium(page) {
  await fill(page, { Search: "vampire spawn" });
  await expect(page.locator("main")).toContainText("Vampire Spawn");
}

test.describe("the offline copy", () => {
  const CLEARINGS = {
    "every cache": async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    "one file": async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete((await cache.keys()).find(({ url }) => url.includes("later-equipment")));
    },
  };

  async function expectToWorkOffline(page, host) {
    await expect(ready(page)).toBeVisible({ timeout: 60_000 });
    await host.stop();
    await page.reload();
    await visit(page, "Compendium");
    await expectCompendium(page);
  }

  for (const [what, clear] of Object.entries(CLEARINGS)) {
    test(`with ${what} gone is not called ready until it is whole again`, async ({ page, host }) => {
      await page.goto(host.url);
      await ready(page).waitFor();
      spoil(host, "later-equipment", FAULTS["half served"]);
      await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
      await page.evaluate(clear);
      await visit(page, "About");
      await expect(page.locator("main")).toContainText("Not yet ready to work offline.");
      await page.reload();
      await expect(page.locator("main")).toContainText("Not yet ready to work offline.");

      mend(host);
      await home(page);
      await expectToWorkOffline(page, host);
    });
  }

  test("is made after all when its first download stalls", async ({ page, host }) => {
    await new Promise((stalled) => {
      spoil(host, "manifest", (body, response) => {
        STALLS["half way"](body, response);
        if (response.req.headers.referer.endsWith("service-worker.js")) stalled();
      });
      page.goto(host.url);
    });
    mend(host);
    await page.reload();
    await expectToWorkOffline(page, host);
  });
});

test.describe("a later part", () => {
  test.use({ serviceWorkers: "block" });

  for (const part of ["later-code", "later-creatures"]) {
    for (const [what, fault] of Object.entries(FAULTS)) {
      test(`${part} that was ${what} loads once the host is mended`, async ({ page, host }) => {
        for (const again of [() => press(page, "Try again"), () => page.reload()]) {
          spoil(host, part, fault);
          await page.goto("about:blank");
          await page.goto(`${host.url}#/compendium`);
          await expect(page.getByRole("alert")).toContainText("could not be loaded");
          mend(host);
          await again();
          await expectCompendium(page);
        }
      });
    }

    for (const [when, stall] of Object.entries(STALLS)) {
      test(`${part} that stalls ${when} can be tried again`, async ({ page, host }) => {
        await page.clock.install();
        spoil(host, part, stall);
        await page.goto(`${host.url}#/compendium`);
        await expect(page.locator("main")).toContainText("Loading…");
        await expect(async () => {
          await page.clock.fastForward(16_000);
          await button(page, "Try again").waitFor({ timeout: 1000 });
        }).toPass({ timeout: 10_000 });
        mend(host);
        await press(page, "Try again");
        await expectCompendium(page);
      });
    }
  }

  for (const file of [/pipsheet-app.*\.wasm/, /pipsheet-app.*\.js/]) {
    test(`the rescue panel's Reload gets past half of ${file}`, async ({ page, host, faults }) => {
      spoil(host, file, (body, response) => {
        response.setHeader("content-type", file.test("pipsheet-app.js") ? "text/javascript" : "application/wasm");
        FAULTS["half served"](body, response);
      });
      await page.goto(host.url);
      await expect(page.locator("#rescue")).toContainText("Pipsheet has stopped");
      mend(host);
      await press(page, "Reload");
      await expect(button(page, "Import")).toBeVisible();
      faults.splice(0);
    });
  }
});

test.describe("in a frame", () => {
  const KEYS = JSON.parse(fixture("format-2/local-storage.json"));

  /** Shows `address` in a frame on `host`'s own page. */
  async function framed(page, host, address, outer = host.url) {
    spoil(host, "notices", (_, response) =>
      response
        .writeHead(200, { "content-type": "text/html" })
        .end(`<link rel="icon" href="data:,"><iframe src="${address}" width="1100" height="780"></iframe>`),
    );
    await page.goto(`${outer}third-party-notices.txt`);
    const frame = page.frames()[1];
    await button(frame, "Import").waitFor();
    return frame;
  }

  test("on another site, whose frames get no storage, it says where to go", async ({ page, host, site }) => {
    const frame = await framed(page, host, site.url, host.url.replace("127.0.0.1", LAN_HOST));
    await expect(frame.getByRole("link", { name: "Open in its own tab" })).toHaveAttribute("href", `${site.url}#/`);
    await expect(frame.locator(".welcome")).not.toContainText("are saved");
    await frame.getByRole("link", { name: "About" }).click();
    await expect(frame.locator("main")).toContainText("keeps no copy for working offline");
  });

  test("on another origin, it stores nothing, and offers a backup and its own tab", async ({ page, host, site }) => {
    const frame = await framed(page, host, site.url);
    await frame.evaluate((keys) => void Object.assign(localStorage, keys), KEYS);
    await frame.goto(site.url);
    await expect(frame.getByRole("alert")).toContainText("saves nothing inside another site's page");
    await expect(cards(frame).filter({ hasText: "Wystan Ashgrove" })).toHaveCount(1);

    await press(frame, "Delete Odo Fenwick", "New WOIN character");
    await fill(frame, { Name: "Framed" });
    await press(frame, "Play", /^AGI/, /^Roll /);
    await expect(button(frame, "Not saved")).toBeVisible();
    const [file] = await Promise.all([page.waitForEvent("download"), press(frame, "Download a backup")]);
    expect(readFileSync(await file.path(), "utf8")).toMatch(/^(?=.*Wystan Ashgrove)(?=.*Framed)/s);

    const kept = await frame.evaluate(async () => ({
      keys: { ...localStorage },
      caches: (await window.caches?.keys()) ?? [],
      workers: (await navigator.serviceWorker?.getRegistrations()) ?? [],
    }));
    expect(kept).toEqual({ keys: KEYS, caches: [], workers: [] });

    const opened = page.context().waitForEvent("page");
    await frame.getByRole("link", { name: "Open in its own tab" }).click();
    const tab = await opened;
    await press(tab, "New WOIN character");
    await expect(tab.getByText("Saved on this device")).toBeVisible();
  });

  test("on its own site, it saves as usual", async ({ page, host }) => {
    const frame = await framed(page, host, host.url);
    await press(frame, "New WOIN character");
    await frame.goto(host.url);
    await expect(cards(frame)).toHaveCount(1);
  });
});
