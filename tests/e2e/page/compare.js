import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { DUTCH, GOAT, GOAT_RETOLD, ORBIT } from "./texts.js";
import { goTo, holding, press, settled, visit } from "./visit.js";

/** @import { Page } from "playwright-core" */

/**
 * @param {Page} page
 * @param {string} first
 * @param {string} second
 */
async function rate(page, first, second) {
  await page.fill("#first-story", first);
  await page.fill("#second-story", second);
  await settled(page, "#comparison");
  return Number(await page.innerText("#comparison .score"));
}

describe("comparing", () => {
  it("rates in figures and words, with evidence and joined sentences", async (t) => {
    const { page } = await visit(t, { at: "#compare" });
    assert.match(await settled(page, "#comparison", "empty"), /10 words or more/);
    assert.equal(await rate(page, GOAT, GOAT), 5);
    assert.match(
      await settled(page, "#comparison"),
      /Almost the same story.*Shared characters:.*(uncle|goat)/s,
    );
    const unrelated = await rate(page, GOAT, ORBIT);
    assert((await rate(page, GOAT, GOAT_RETOLD)) > unrelated + 1);

    const text = await settled(page, "#comparison");
    for (const name of ["Plot", "Characters", "Theme", "Setting", "Genre", "Style"]) {
      assert.match(text, new RegExp(`${name}\\s+[1-5]\\.\\d / 5`));
    }
    assert.match(text, /Shared phrases: .*(both of them|waiting at the gate|letter from)/);

    assert((await page.locator("#alignment path").count()) >= 3);
    await page
      .locator("#alignment")
      .getByRole("link", { name: /it ate his hat/ })
      .press("Enter");
    assert.match(await page.locator(":focus").innerText(), /it ate her glove/);

    await page.reload();
    await holding(page, "#second-story", GOAT_RETOLD);
    await page.getByLabel("Use a saved draft as the second story").selectOption({ index: 1 });
    assert.match(await page.innerText("#confirm-question"), /Replace the text/);
    assert.equal(await page.inputValue("#second-story"), GOAT_RETOLD);
  });

  it("weighs the dimensions as a reader, a folklorist or the user would", async (t) => {
    const { page } = await visit(t, { at: "#compare" });
    await press(page, "Try an example");
    const setting = (await settled(page, "#comparison")).match(/Setting\s+(\d\.\d)/)?.[1];
    /** @param {string} name */
    const weight = async (name) => Number(await page.getByRole("slider", { name }).inputValue());
    assert((await weight("Genre")) > (await weight("Characters")));
    await page.getByRole("radio", { name: "A folklorist" }).check();
    assert((await weight("Characters")) > (await weight("Genre")));

    for (const slider of await page.locator("#weights input").all()) await slider.fill("0");
    assert.match(await page.innerText("#viewpoints :has(> :checked)"), /Your own weights\s+Nothing to weigh/);
    await page.getByRole("slider", { name: "Setting" }).fill("4");
    assert.match(
      await page.innerText("#viewpoints :has(> :checked)"),
      new RegExp(`Your own weights\\s+${setting} `),
    );
  });

  it("says when it goes by wording alone, and why it cannot compare", async (t) => {
    const { page } = await visit(t);
    await page.fill("#story", DUTCH);
    await goTo(page, "Compare");
    await page.getByLabel("Use a saved draft as the first story").selectOption({ index: 1 });
    await page.fill("#second-story", DUTCH.replace("boer", "visser"));
    assert.match(await settled(page, "#comparison"), /not in English.*wording and style alone/);

    await page.fill("#second-story", "Too few words.");
    assert.match(await settled(page, "#comparison", "error"), /^Second story: .*too short/);
    assert.equal(await page.isVisible("#alignment"), false);
  });
});
