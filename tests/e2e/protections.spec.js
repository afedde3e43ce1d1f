import { button, dialog, expect, fill, newWoin, PHONE, press, test, toast } from "./support.js";

test.use({ viewport: PHONE });

test("Damage asks what dealt it where that matters, and rolls a critical's condition", async ({ page }) => {
  await newWoin(page, { Name: "Wisp" });
  await press(page, "Add protection");
  await fill(page, { "Kind of protection": "Immune", "Damage types": "weapons except silver" });
  await press(page, "Play", "Fight", "Damage");
  await fill(dialog(page), { Amount: 5, Type: "piercing", "Critical hit": true });
  await expect(dialog(page)).toContainText("health 14 → 9");
  await press(dialog(page), "weapon");
  await expect(dialog(page)).toContainText("health 14 → 14");
  await expect(button(page, "Bleeding")).toBeHidden();
  await press(dialog(page), "silver", "Apply damage");
  await expect(toast(page)).toContainText(/5 taken.*(Bleeding|Pained)/);
});
