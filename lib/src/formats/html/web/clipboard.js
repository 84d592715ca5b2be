import { element, toast } from "./dom.js";

/**
 * The old way, for a page that is served without HTTPS and so has no clipboard object.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = /** @type {HTMLTextAreaElement} */ (element("textarea", "unseen", text));
  document.body.appendChild(field).select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * Copies the text, and says so.
 * @param {string} name
 * @param {string} text
 */
export async function copyText(name, text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  toast(copied ? `${name} copied` : "This browser does not allow copying");
}
