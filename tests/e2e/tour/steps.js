import { button, dialog, press } from "../support.js";

export const close = (page) => press(dialog(page), "Close");

/** On a narrow screen the roller's options are behind its handle. */
export async function toggleDock(page) {
  if (await button(page, /^Dice options/).isVisible()) await press(page, /^Dice options/);
}

/** A phone has a sheet's parts in tabs. */
export async function tab(page, name) {
  if (await page.locator(".phone-top").isVisible()) await press(page.locator(".phone-top"), name);
}

export async function dialogs(page, look, stops) {
  for (const [name, ...buttons] of stops) {
    await press(page, ...buttons);
    await look(name);
    await close(page);
  }
}
