// The file that was dropped or chosen, on its way to the import view.

import { signal } from "../../common/signal.js";

export const fileOffered = signal();

/** @type {File[] | null} */
let waiting = null;

/** @param {FileList | null} files */
export function offer(files) {
  if (!files?.length) return;
  waiting = [...files];
  fileOffered.emit();
}

export function takeOffered() {
  const files = waiting;
  waiting = null;
  return files;
}
