import {
  button,
  choose,
  dialog,
  expect,
  field,
  fill,
  home,
  newWoin,
  otherTab,
  press,
  test,
  unfold,
} from "./support.js";

const FIREBOLT = "An action, ranged MAG attack: 2d6 heat.";

const line = (scope, words) => scope.locator(".action-line", { hasText: words });

async function makeFirebolt(page) {
  await press(page, "Add action", /^An attack/);
  await fill(dialog(page), { Attribute: "MAG", "Damage type": "heat" });
  await expect(dialog(page)).toContainText(FIREBOLT);
  await press(dialog(page), "Done");
}

test("an action is made in a pack and on a typed sheet, and is there after a reload", async ({ page }) => {
  await home(page);
  await press(page, "New pack", "New exploit");
  await fill(page, { Name: "Firebolt" });
  await makeFirebolt(page);
  await press(page, "Done");
  await page.reload();
  await choose(page, "Firebolt");
  await expect(line(page, FIREBOLT)).toBeVisible();

  await newWoin(page, { Name: "Wick" });
  await press(page, "Add exploit");
  await makeFirebolt(page);
  await press(page, /^Edit action/);
  const form = dialog(page);
  await fill(form, { Amount: "2d8" });
  await expect(form.getByRole("alert")).toContainText("“2d8” is not an amount");
  await fill(form, { When: "A chip on an attack", Outcome: "Inflict a condition", Condition: "Type another…" });
  await expect(field(form, "Roll")).toBeHidden();
  await field(form, "Condition, typed").pressSequentially("Dazed or Angry");
  await unfold(form, /^More$/);
  await fill(form, { "By hand": "It smokes" });
  await press(form, "Done");
  await page.reload();
  if (await button(page, "Edit").isVisible()) await press(page, "Edit");
  await expect(line(page, "On an attack: Dazed or Angry. By hand: It smokes.")).toBeVisible();

  await press(page, /^Edit action/);
  const other = await otherTab(page);
  if (await button(other, "Edit").isVisible()) await press(other, "Edit");
  await press(other, "Remove exploit 1");
  await expect(form).toBeHidden();
});
