import { dependingOnOrder } from "./styles.js";
import { example, expect, home, test } from "./support.js";

test("every style is in a known layer, and uses only the breakpoints in docs/ui.md", async ({ page }) => {
  await home(page);
  const { order, layers, css } = await page.evaluate(() => {
    const [first, ...rules] = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    return {
      order: first.nameList,
      layers: rules.map((rule) => (rule instanceof CSSLayerBlockRule ? rule.name : rule.cssText)),
      css: rules.map((rule) => rule.cssText).join("\n"),
    };
  });
  expect(new Set(layers)).toEqual(new Set(order));
  const widths = css.match(/@media.*/g).flatMap((query) => query.match(/(?<=width\D+)\d+/g) ?? []);
  expect(new Set(widths.map(Number))).toEqual(new Set([600, 700, 701, 760, 761, 999, 1000]));
});

test("two stylesheets that disagree in one layer are noticed", async ({ page }) => {
  await example(page);
  await page.addStyleTag({ content: "@layer screens { .attribute { background: red } }" });
  expect(await dependingOnOrder(page)).toEqual([expect.stringContaining("BUTTON.attribute")]);
});
