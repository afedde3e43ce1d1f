import {
  button,
  damage,
  dialog,
  example,
  expect,
  field,
  fill,
  home,
  newWoin,
  openSheet,
  otherTab,
  PHONE,
  press,
  stat,
  stored,
  test,
  toast,
  unfold,
  visit,
} from "./support.js";

test("on a sheet, Undo takes back that sheet's last change and names it", async ({ page }) => {
  await newWoin(page, { Name: "Wren", Hook: "fears geese" });
  await example(page);
  await damage(page, 7);
  await openSheet(page, "Wren");
  await press(page, "Undo");
  await expect(toast(page)).toHaveText("Undone: change Hook (Wren)");
  await openSheet(page, "Ione Tarrow");
  await expect(stat(page, "health")).toHaveText("14");
  await press(page, "Undo");
  await expect(toast(page)).toHaveText("Undone: damage to Ione Tarrow");
  await expect(stat(page, "health")).toHaveText("19");
});

test("Undo does not say Undone when another tab has changed the field", async ({ page }) => {
  await newWoin(page, { Name: "Wren", Hook: "ours" });
  const other = await otherTab(page);
  await press(other, "Edit");
  await fill(other, { Hook: "theirs" });
  await expect(field(page, "Hook")).toHaveValue("theirs");
  await press(page, "Undo");
  await expect(toast(page)).toHaveText("Could not undo change Hook (Wren): it has been changed again since.");
  await expect(field(page, "Hook")).toHaveValue("theirs");
});

test("Undo is in reach at the foot of a long page, and in a dialog", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await example(page);
  await press(page, "Edit");
  await fill(page, { Notes: "a slip" });
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
  await press(page, "Undo");
  await expect(field(page, "Notes")).not.toHaveValue("a slip");
  await expect(field(page, "Notes")).toBeInViewport();
  await press(page, "Play", /explain Melee defense/);
  await fill(page, { Override: 31 });
  await press(dialog(page), "Undo");
  await expect(field(page, "Override")).toHaveValue("");
});

const atTheTable = async (page) => {
  await visit(page, "Table");
  await press(page, "Add to the party", /^Add: /, "Done");
};

for (const [name, game, prepare, act, words] of [
  ["damage", "WOIN", null, (page) => damage(page, 7), /Ione Tarrow: 7 damage/],
  ["a Luck die", "WOIN", null, (page) => press(page, "Spend Luck die 1"), /Ione Tarrow: Luck 3 → 2/],
  ["a condition", "WOIN", null, (page) => press(page, "Add a condition", /^Dazed/), /Ione Tarrow: now Dazed/],
  ["a row", "WOIN", (page) => press(page, "Edit"), (page) => press(page, "Remove weapon 1"), /“Signal pistol” \(Ione/],
  ["a card", "WOIN", home, (page) => press(page, "Delete Ione Tarrow"), /Ione Tarrow is in the trash/],
  ["a seat", "WOIN", atTheTable, (page) => press(page, /^More for Ione/, /^Remove Ione/), /Ione Tarrow has left/],
  ["Lucky Number damage", "Lucky Number", null, (page) => damage(page, 3), /Odo Fenwick takes/],
  ["a track", "Lucky Number", null, (page) => press(page, /^Health 2/), /Health to 2 \(Odo Fenwick\)/],
]) {
  test(`the message for ${name} names who and what, and has Undo`, async ({ page }) => {
    const contents = async () =>
      Object.entries(await stored(page))
        // The log keeps what was undone, marked as such.
        .filter(([key, text]) => !(key.includes(":log:") && text.includes('"undone":true')))
        .map(([, text]) => text.replace(/"(modified|revision)":\d+/g, ""))
        .sort();
    await example(page, game);
    await prepare?.(page);
    const before = await contents();
    await act(page);
    await expect(toast(page)).toContainText(words);
    expect(await contents()).not.toEqual(before);
    await press(toast(page), /^Undo/);
    expect(await contents()).toEqual(before);
  });
}

test("a message offers no Undo for what changed nothing, or once something else has been done", async ({ page }) => {
  await example(page);
  await press(page, "Heal", "Heal fully");
  await expect(toast(page)).toContainText("nothing changed");
  await expect(button(toast(page), /^Undo/)).toHaveCount(0);
  await damage(page, 7);
  await button(toast(page), /^Undo/).waitFor();
  await press(page, /^AGI/, /^Roll /);
  await expect(button(toast(page), /^Undo/)).toHaveCount(0);
});

test("undoing an emptied trash brings back History", async ({ page }) => {
  await newWoin(page, { Name: "Wren" });
  await home(page);
  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await press(page, "Delete Wren");
  await unfold(page, "Trash");
  await press(page, "Empty the trash", "Undo", "Undo");
  await openSheet(page, "Wren");
  await press(page, "More actions", "History");
  await expect(button(page, /^Restore as a copy/)).toHaveCount(1);
});

test("Undo in a dialog closes it if the dialog was made from what is undone", async ({ page }) => {
  await example(page);
  await damage(page, 5);
  await press(page, "Share");
  await press(dialog(page), "Undo");
  await expect(dialog(page)).toBeHidden();
  await press(page, /explain Speed/, "Add adjustment");
  await press(dialog(page), "Undo");
  await expect(stat(page, "speed")).toHaveText("7");
  await expect(dialog(page)).toBeVisible();
});

test("a double tap on Undo takes back one step", async ({ page }) => {
  await example(page);
  await press(page, "Spend Luck die 1");
  await damage(page, 7);
  const luck = await stat(page, "luck").textContent();
  await button(page, "Undo").dblclick();
  await expect(stat(page, "health")).toHaveText("19");
  await expect(stat(page, "luck")).toHaveText(luck);
});
