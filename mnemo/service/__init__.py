"""The use cases. Each takes a `Caller` and a validated request, and returns a result.

Start at `api`, which has a method for each tool. Then follow one write: `writing` describes it as
one of the `changes`, and `submitting` takes the lock, asks the `rules`, and appends or proposes it.
A decision or a release also meets the `gate` there.

    Any call        caller, arguments, lookup, basis
    Any write       submitting, changes/, gate, rules/, idempotency, redacting, write_results
    Memories        writing, write_forms, editing, describing, erased_ids, confirming
    Reading them    reading, views, authorship, confirmations, weighing
    Recall          recall, matching, recall_hits, semantics, embedding
    Comparing them  reviewing (`check_memories`), reporting, report_text, review_forms, excerpts,
                    lookalikes
    Planning        preparing, preparing_full, linking, solving, previews, due_checks, templating,
                    drafting (with no store)
    Receipts        receipts, stored_receipts, offers
    Releases        exporting, editions, releases, standing
    Decisions       deciding, explaining, proving, impact, revoking
    Teams           members, proposals, proposal_forms, inbox, approving, proposal_diffs, foreseeing
    `import_file`   file_import, uploads, folder, import_reading, import_drafts, import_targets,
                    import_rosters, import_sharing, import_erased, operator_import
    The mirror      mirroring, mirror_pages, mirror_import, mirror_erasure
    Whole stores    opening, upgrading, backups, transfer, importing (JSON Lines), reindexing,
                    checkpointing, anchoring, doctor/, upkeep
    Long work       turns, workers, worker

`appending` and `plan_files` are only kept for programs that use them.
"""
