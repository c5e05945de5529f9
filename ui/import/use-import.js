// The steps of an import, run one at a time: reading a file, reading it again, and storing it.

import { languageChanged, t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { actionFailed } from "../common/action.js";
import { announce, focusOn, focusSoon } from "../common/focus.js";
import { useListener } from "../common/hooks.js";
import { forThisTab } from "../common/kept.js";
import { useLayoutEffect, useMemo, useRef, useState } from "../common/preact.js";
import { serialQueue } from "../common/queue.js";
import { leaveProposed } from "../editor/form.js";
import { startWorkshop } from "../editor/view.js";
import { pathOf } from "../memories/memories.js";
import { noteSaved } from "../review/saved.js";
import { isProposed } from "../team/inbox.js";
import { contentOf } from "./chooser.js";
import { Import, NEW_WORKSHOP } from "./model/import.js";
import { briefForAgenda, briefForRoster } from "./model/new-briefs.js";
import { fileOffered, takeOffered } from "./model/offered.js";

/** @import { Failure } from "../common/errors.js" */
/** @import { Preview } from "./model/reply.js" */
/**
 * What each part of a preview is given. `change` edits the import and reads the file again, and
 * `note` edits what the reading does not depend on.
 * @typedef {object} Previewed
 * @property {Import} upload
 * @property {Preview} preview
 * @property {(edit?: () => unknown) => Promise<void>} change
 * @property {(fields: Partial<Import>) => void} note
 */

const NEXT_TO_READ = "#refusal, .file-question strong, #findings-title";

/** @param {string | undefined} into The id of the memory that the person came from. */
export function useImport(into) {
  const current = useRef(/** @type {Import | null} */ (null));
  const [state, setState] = useState({
    failure: /** @type {Failure | null} */ (null),
    isWorking: false,
    othersSkipped: false,
  });
  const enqueue = useMemo(() => serialQueue(), []);
  const show = (changes = {}) => setState((last) => ({ ...last, ...changes }));

  /**
   * Whatever goes wrong is shown beside the file, which stays so that it can be tried again.
   * @param {() => Promise<unknown>} step
   */
  function attempt(step) {
    return enqueue(async () => {
      show({ isWorking: true });
      const failure = await step().then(
        () => null,
        (error) => error,
      );
      show({ isWorking: false, failure });
    });
  }

  /** @param {() => Promise<Import["file"]>} content */
  async function begin(content, othersSkipped = false) {
    await attempt(async () => {
      current.current = null;
      show({ othersSkipped });
      current.current = new Import(await content(), into);
      await current.current.read();
    });
    focusSoon("#refusal, #file-title");
  }

  function takeFile() {
    const [file, ...others] = takeOffered() ?? [];
    if (file) begin(() => contentOf(file), others.length > 0);
  }

  /** @param {() => unknown} [edit] */
  async function change(edit) {
    const upload = current.current;
    if (!upload) return;
    edit?.();
    upload.isPreviewed = false;
    await attempt(() => upload.read().then(() => announce(t.files.readAgain)));
    // A question that has been answered is gone, and the focus with it.
    setTimeout(() => {
      if (document.activeElement === document.body) focusOn(document.querySelector(NEXT_TO_READ));
    });
  }

  /** @param {string} leaveTo Where to go if the import is only proposed. */
  async function store(leaveTo) {
    const upload = current.current;
    if (!upload?.isPreviewed) return change();
    const missing = firstUnanswered(upload);
    if (missing) return focusOn(document.querySelector(missing));
    await attempt(() => save(upload).catch((error) => recover(upload, error, leaveTo)));
    focusSoon("#refusal, .file-question strong");
  }

  useLayoutEffect(takeFile, []);
  useListener(fileOffered, takeFile);
  // The server words the questions and the warnings.
  useListener(languageChanged, () => change());

  return {
    ...state,
    upload: current.current,
    paste: (/** @type {string} */ text) => begin(async () => ({ text })),
    change,
    note: (/** @type {Partial<Import>} */ fields) => {
      Object.assign(current.current ?? {}, fields);
      show();
    },
    store,
  };
}

/** The selector of the first control that still needs an answer. @param {Import} upload */
function firstUnanswered(upload) {
  if (upload.needsRoom && !upload.roomName.trim()) return "#field-room";
  if (upload.needsOwner && !upload.owner) return "#field-owner";
  return upload.preview?.questions.length ? ".file-question button" : null;
}

/** @param {Import} upload */
async function save(upload) {
  const { preview, into, destination, source } = upload;
  if (into === NEW_WORKSHOP && preview?.agenda) {
    await startWorkshop(briefForAgenda(preview.title, preview.agenda), [source]);
  } else if (into === NEW_WORKSHOP && preview?.roster) {
    const { memory_id } = await upload.store(t.labelled(t.fields.roster, preview.title));
    await startWorkshop(briefForRoster(preview.title, memory_id, preview.roster));
  } else {
    const stored = await upload.store();
    noteSaved(stored);
    go(destination ? pathOf(destination.memory) : `/memories/${stored.memory_id}`);
  }
  if (upload.file.text) forThisTab.set("pasted", null);
  announce(t.files.stored);
}

/** @param {Import} upload @param {any} error @param {string} leaveTo */
async function recover(upload, error, leaveTo) {
  if (isProposed(error)) {
    error.details.advice = t.inbox.remaining[upload.remaining];
    actionFailed.emit(error);
    if (upload.file.text) forThisTab.set("pasted", null);
    return leaveProposed(error, leaveTo);
  }
  // A simple workshop can raise its questions only once it has become a full one.
  if (error.details?.questions) return upload.read();
  if (error.code === "VersionConflict") await upload.read();
  throw error;
}
