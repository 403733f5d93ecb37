// Small settings, kept as strings. Without storage they last until the tab closes.

const KEY = "first-reader-preferences";

/** @type {Map<string, (value: string) => void>} */
const controls = new Map();

/**
 * Blocked or full storage is the library's to report, where it matters.
 * @template T
 * @param {() => T} use
 */
function tolerantly(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @returns {Record<string, string>} */
export const preferences = () => ({ ...tolerantly(() => JSON.parse(localStorage.getItem(KEY) ?? "{}")) });

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export const preference = (name) => preferences()[name];

/**
 * @param {string} name
 * @param {string} value
 */
export const setPreference = (name, value) =>
  tolerantly(() => localStorage.setItem(KEY, JSON.stringify({ ...preferences(), [name]: value })));

export const clearPreferences = () =>
  tolerantly(() => {
    localStorage.removeItem(KEY);
    sessionStorage.removeItem(KEY);
  });

/** What this tab set aside before it was reloaded, by name. */
export const tabMemory = () => ({ ...tolerantly(() => JSON.parse(sessionStorage.getItem(KEY) ?? "{}")) });

/**
 * @param {string} name
 * @param {unknown} value
 */
export const setTabMemory = (name, value) =>
  tolerantly(() => sessionStorage.setItem(KEY, JSON.stringify({ ...tabMemory(), [name]: value })));

/**
 * Gives a control the setting it last had, and remembers its changes under its id.
 * @template {HTMLInputElement | HTMLSelectElement} Control
 * @param {Control} control
 */
export function remember(control) {
  const box = control instanceof HTMLInputElement && control.type === "checkbox" ? control : undefined;
  /** @param {string} value */
  const apply = (value) => {
    if (box) box.checked = value === "true";
    else control.value = value;
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
  };
  const stored = preference(control.id);
  if (stored !== undefined) apply(stored);
  control.addEventListener("input", () =>
    setPreference(control.id, box ? String(box.checked) : control.value),
  );
  controls.set(control.id, (value) => {
    apply(value);
    control.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return control;
}

/**
 * Stores the settings, and sets the remembered controls as if by hand.
 * @param {Record<string, string>} settings
 */
export function restorePreferences(settings) {
  for (const [id, value] of Object.entries(settings)) {
    setPreference(id, value);
    controls.get(id)?.(value);
  }
}
