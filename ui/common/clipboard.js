/**
 * Copies an element's text, by selecting it where there is no clipboard API: in a frame or on plain
 * HTTP. If that fails too, the text stays selected.
 * @param {Element} element
 */
export async function toClipboard(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return document.execCommand("copy");
  }
}
