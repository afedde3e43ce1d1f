/** The kinds of element whose style changes when the stylesheets come in the opposite order. */
export function dependingOnOrder(page) {
  return page.evaluate(() => {
    const kind = (element) =>
      `${element.parentElement?.getAttribute("class")} > ${element.tagName}.${element.classList}`;
    const kinds = new Map([...document.querySelectorAll("html, body, body *")].map((it) => [kind(it), it]));
    const set = (rule) => [...(rule.style ?? []), ...[...(rule.cssRules ?? [])].flatMap(set)];
    const properties = [...new Set([...document.styleSheets].flatMap(set))];
    const looks = () =>
      [...kinds.values()].map((element) => {
        const style = getComputedStyle(element);
        return properties.map((property) => style.getPropertyValue(property)).join();
      });

    // The first names the layers.
    const [, ...sheets] = document.querySelectorAll("style");
    const before = looks();
    document.head.append(...sheets.toReversed());
    const after = looks();
    document.head.append(...sheets);
    return [...kinds.keys()].filter((_, index) => before[index] !== after[index]);
  });
}
