import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../scripts/lib/static-server.js";
import { eventually, openBrowser } from "./webdriver.js";

const ENGINES = {
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
};

const button = (name) => `//button[starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")]`;
const field = (label) => `//*[@id=//label[.="${label}"]/@for]`;
const stat = (id) => `//*[@data-stat="${id}"]`;

function watch() {
  window.faults = [];
  console.error = (message) => window.faults.push(String(message));
  addEventListener("error", (event) => window.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
  // WebDriver has no view of downloads, so the file is read on its way out.
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    blob.text().then((text) => Object.assign(window, { downloaded: text }));
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

/** As if it had been chosen in the open dialog. */
function choosePhoto(png) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))], "code.png", { type: "image/png" }));
  const input = document.querySelector("dialog input[type=file]");
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`create, roll, reload, export, scan, build and fight in ${name}`, async (context) => {
    const site = await serve({ folder: "dist", prefix: "/games/pipsheet/" });
    context.after(() => site.stop());
    const browser = await openBrowser(name, engine);
    context.after(() => browser.close());
    await browser.send("/window/rect", { width: 1180, height: 900 });
    await browser.send("/url", { url: site.url });
    await browser.run(watch);

    await browser.click(button("New WOIN character"));
    await browser.type(field("Name"), "Wren Ashby");
    await browser.type(field("AGI"), "10");
    await browser.screenshot("edit");
    for (const label of ["Play", "AGI", "Roll 4d6"]) await browser.click(button(label));
    const total = await browser.text(stat("roll-total"));
    assert.ok(total >= 4 && total <= 24, total);
    await browser.screenshot("play");
    assert.deepEqual(await browser.run(() => window.faults), []);

    await browser.send("/refresh", {});
    assert.equal(await browser.text(stat("melee-defense")), "14");
    await browser.run(watch);
    await browser.click(button("Share"));
    await browser.text(button("Download file"));
    const photo = await browser.screenshot("share");
    await browser.click(button("Download file"));
    const { records } = await eventually(async () => JSON.parse(await browser.run(() => window.downloaded ?? "")));
    assert.equal(records[0].data.name, "Wren Ashby");
    assert.equal(records[0].log[0].kind.roll.dice.total, Number(total));

    await browser.click(button("Close"));
    await browser.click('//nav//a[contains(., "Characters")]');
    await browser.click(button("Scan"));
    await eventually(() => browser.run(choosePhoto, photo));
    await eventually(async () => assert.match(await browser.send("/url"), /#\/shared\//));
    await browser.text('//main[contains(., "Wren Ashby")]');
    await browser.screenshot("scanned");
    await browser.click('//nav//a[contains(., "Characters")]');
    for (const label of ["Try the Lucky Number example", "Talking", "Roll "]) await browser.click(button(label));
    await browser.text("//*[@data-face]");
    await browser.screenshot("lucky");

    await browser.click('//nav//a[contains(., "Characters")]');
    for (const label of ["Build a WOIN character", "Surprise me"]) await browser.click(button(label));
    await browser.screenshot("builder");
    await browser.click(button("Finish"));
    await browser.text(button("Edit"));

    await browser.click('//nav//a[contains(., "Table")]');
    for (const label of ["Add to the party", "Add: Wren Ashby", "Done", "Add foes"]) await browser.click(button(label));
    await browser.type(field("Search"), "bandit");
    for (const label of ["Add: Bandit", "Done"]) await browser.click(button(label));
    await browser.type(field("Initiative of Bandit"), "50");
    for (const label of ["Roll initiative", "Crossbow", "Wren Ashby", "Real dice"]) await browser.click(button(label));
    await browser.type(field("Damage rolled"), "5");
    await browser.click(button("Apply 5 to Wren Ashby"));
    assert.match(await browser.text(stat("party-wins")), /^\d+%$/);
    await browser.screenshot("fight");
    assert.deepEqual(await browser.run(() => window.faults), []);
  });
}
