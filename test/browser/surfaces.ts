/** What the tests of windows and cards share. */
import { createRequire } from "node:module";
import type { Page } from "playwright-core";

export const HOSTILE = `<img src=x onerror="window.injected=true">"'&`;

/** What has to be scrolled sideways to be read, and text fields with no room for a word. */
function crampedParts(page: Page, selector: string) {
  return page.locator(`:is(${selector}) *`).evaluateAll((elements) => {
    const scrollsSideways = (element) =>
      element.scrollWidth > element.clientWidth + 1 && getComputedStyle(element).overflowX === "auto";
    const isSqueezed = (element) => element.matches(".form-fields > [type=text]") && element.clientWidth < 80;
    return elements
      .filter((element) => element.checkVisibility() && (scrollsSideways(element) || isSqueezed(element)))
      .map((element) => `cramped: ${element.cloneNode().outerHTML}`);
  });
}

/** The serious faults that axe-core finds in an element, in either theme, and its cramped parts. */
export async function seriousFaults(page: Page, selector: string) {
  return [...(await crampedParts(page, selector)), ...(await accessibilityFaults(page, selector))];
}

async function accessibilityFaults(page: Page, selector: string) {
  const isLoaded = await page.evaluate(() => "axe" in globalThis);
  if (!isLoaded) await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  return page.evaluate(async (selector) => {
    const faults = [];
    for (const [theme, other] of [
      ["theme-light", "theme-dark"],
      ["theme-dark", "theme-light"],
    ]) {
      document.body.classList.replace(other, theme);
      const { violations } = await axe.run(selector, { resultTypes: ["violations"] });
      for (const { id, impact, nodes } of violations)
        if (["serious", "critical"].includes(impact)) faults.push(`${theme} ${id}: ${nodes[0].html}`);
    }
    return faults;
  }, selector);
}
