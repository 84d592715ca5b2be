// Users' text enters the page only through these functions, and so only as text.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element ${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * @param {string} className
 * @param {() => void} act
 * @param {(Node | string)[]} children
 */
export function buttonFor(className, act, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", act);
  return made;
}

/**
 * Shows words in an element, or hides it if there are none.
 * @param {string} id
 * @param {string} words
 */
export function tell(id, words) {
  byId(id).textContent = words;
  byId(id).hidden = words === "";
}

/** @param {string} words shown for a moment */
export function toast(words) {
  const shown = element("span", "", words);
  byId("toast").replaceChildren(shown);
  setTimeout(() => shown.remove(), 1800);
}

/** @param {string} id of a form */
function controlsOf(id) {
  return /** @type {NodeListOf<HTMLInputElement>} */ (byId(id).querySelectorAll("[name]"));
}

/**
 * The fields of a form that are filled in.
 * @param {string} id
 */
export function readForm(id) {
  const fields = new URLSearchParams();
  for (const { name, value } of controlsOf(id)) if (value.trim()) fields.set(name, value);
  return fields;
}

/**
 * @param {string} id
 * @param {URLSearchParams} fields
 */
export function fillForm(id, fields) {
  for (const control of controlsOf(id)) {
    control.value = fields.get(control.name) ?? "";
    if (control.value) control.closest("details")?.toggleAttribute("open", true);
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
