// Building and finding elements. Strings become text nodes, so a writer's text is never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | (() => void)>} Attributes */

/**
 * Replaces an element's children, skipping the absent ones.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) if (child) element.append(child);
}

/**
 * A function is a listener for the event it is named after. A name starting with `--` is a CSS
 * variable, set through the CSSOM because the Content-Security-Policy forbids style attributes.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * An HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * The element with this id, which must be of this type.
 * @template {Element} E
 * @param {string} id
 * @param {new () => E} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is not an ${type.name}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export const onClick = (id, action) => byId(id).addEventListener("click", action);

/**
 * Sets a menu's choices, leaving it alone (and open) when they have not changed.
 * @param {HTMLSelectElement} select
 * @param {{ value: string, label: string }[]} choices
 * @param {string} chosen
 */
export function setChoices(select, choices, chosen) {
  const same =
    select.length === choices.length &&
    choices.every(({ value, label }, i) => {
      const option = select.options[i];
      return option.value === value && option.textContent === label;
    });
  if (!same)
    fill(
      select,
      choices.map(({ value, label }) => h("option", { value }, label)),
    );
  if (select.value !== chosen) select.value = chosen;
}

/**
 * A table whose first column names its rows.
 * @param {string} caption for screen readers
 * @param {string[]} columns
 * @param {Child[][]} rows
 */
export function table(caption, columns, rows) {
  /** @param {Child[]} cells */
  const row = ([name, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      rest.map((cell) => h("td", {}, cell)),
    );
  return h(
    "table",
    {},
    h("caption", { class: "unseen" }, caption),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        columns.map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    h("tbody", {}, rows.map(row)),
  );
}
