/**
 * Hands a tool's file to the browser, to save.
 * @param {{ filename: string, content_type: string, export_text?: string, export_base64?: string }} file
 */
export function saveFile({ filename, content_type, export_text, export_base64 = "" }) {
  const content = export_text ?? Uint8Array.from(atob(export_base64), (byte) => byte.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([content], { type: content_type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
