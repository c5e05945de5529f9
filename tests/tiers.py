"""Which tests `make test` runs. All the others get the marker `thorough`, for `make thorough`.

A place is a folder, a file or a test function, named from `tests/`. A new test is quick unless it
lies in a slow place.
"""

# New interpreters, races, long searches, a real model or a browser.
SLOW = (
    "browser",
    "e2e",
    "fuzz",
    "stories",
    "walks",
    "audit/test_revoking_races.py",
    "cli/test_anchor.py::test_a_stdio_server_writes_one_however_it_ends",
    "cli/test_connect.py::test_the_printed_settings_start_this_store_from_any_folder",
    "cli/test_serve.py",
    "cli/test_token.py::test_over_stdio_the_token_comes_from_the_environment",
    "core/test_races.py",
    "docs/test_examples.py",
    "exports/test_every_format.py::test_the_libraries_wait_until_their_format_is_asked_for",
    "exports/test_privacy.py::test_no_document_tells_an_audience_what_is_not_theirs",
    "mirror/test_refresh.py::test_refreshes_at_the_same_time_take_turns",
    "notices/test_mail_server.py",
    "notices/test_serving.py",
    "planner/test_search.py::test_a_simple_brief_loads_no_solver",
    "planning/test_bookings.py::test_of_two_processes_that_want_one_room_exactly_one_books_it",
    "planning/test_cases.py::test_removing_an_activity_moves_only_those_who_were_in_it",
    "planning/test_cases.py::test_the_same_facts_give_the_same_plan_after_a_restart",
    "recall/test_benchmark.py",
    "recall/test_by_meaning.py",
    "server/test_connections.py::test_a_stdio_receipt_is_useless_in_another_process",
    "server/test_files.py::test_a_desktop_chat_imports_from_the_shared_folder_alone",
    "server/test_replies.py::test_a_large_event_is_planned_and_changed_in_short_replies",
    "server/test_solving.py",
    "sharing/test_privacy.py::test_an_erasure_ends_that_persons_link_and_no_other",
    "sharing/test_privacy.py::test_links_move_to_a_new_store_only_on_the_operators_word",
    "sharing/test_privacy.py::test_so_it_does_after_a_release_in_which_the_id_was_nobodys",
    "sharing/test_privacy.py::test_someone_entered_again_after_an_erasure_gets_none_of_their_old_links",
    "sharing/test_serving.py",
    "sign_in/test_clients.py::test_the_typescript_client_signs_in_and_renews",
    "sign_in/test_flow.py::test_a_download_ends_with_its_sign_in",
    "sign_in/test_operator.py::test_a_backup_of_an_earlier_format_has_none_and_takes_the_stores",
    "sign_in/test_processes.py",
    "store/test_pooler.py",
    "upkeep",
    "teams/test_regions.py",
    "warden/test_histories.py::test_a_restore_erases_as_the_erasures_did",
    "warden/test_shredding.py",
    "webhooks",
)

# These lie in slow places, but a check of the whole product needs them.
ESSENTIAL = (
    "browser/assistant/test_assistant.py::test_it_remembers_recalls_and_forgets",
    "browser/forms/test_forms.py::test_my_own_workshop_is_stored_edited_and_compared",
    "browser/teams/test_inbox.py::test_a_contributor_proposes_and_a_curator_asks_for_changes_then_approves",
    "browser/test_connection.py::test_the_page_is_an_ordinary_mcp_client_and_shows_its_messages",
    "browser/test_decisions.py::test_a_plan_revoked_under_an_open_page_is_refused_and_mended",
    "browser/test_every_state.py::test_markup_in_any_field_is_shown_as_text",
    "browser/test_files.py::test_from_a_google_forms_file_to_who_must_be_told",
    "browser/test_full_workshop.py::test_a_sick_trainer_is_replaced_and_everyone_is_told",
    "browser/test_journey.py::test_a_correction_between_preview_and_download_is_refused",
    "browser/test_journey.py::test_a_plan_goes_stale_is_repaired_and_is_downloaded",
    "browser/test_memories.py::test_a_memory_is_added_corrected_forgotten_and_brought_back",
    "browser/test_proof.py::test_a_decision_verifies_and_reads_in_both_languages",
    "fuzz/test_found.py",
    "fuzz/test_limits.py::test_every_figure_in_the_table_is_the_one_in_the_code",
    "stories/test_facilitated_day.py",
    "teams/test_regions.py::test_another_regions_token_gets_times_and_counts_on_the_record",
    "warden/test_shredding.py::test_a_shred_knows_of_every_table",
    "warden/test_shredding.py::test_a_shred_leaves_no_byte_and_the_other_tenant_restores",
    "upkeep/test_maintain.py::test_a_contradiction_is_resolved_only_once_a_person_approves",
    "upkeep/test_maintain.py::test_a_fact_rests_on_its_events_and_follows_them",
    "upkeep/test_maintain.py::test_a_model_that_obeys_a_note_or_makes_things_up_changes_nothing",
    "webhooks/test_webhooks.py::test_a_bad_setting_is_refused_and_not_quoted",
    "webhooks/test_webhooks.py::test_a_release_is_told_once_and_signed",
    "webhooks/test_webhooks.py::test_each_break_is_told_once_and_nobody_is_named",
)

# These run once on each database. How a file is read, a plan solved or a page laid out does not
# depend on where the facts are kept, so those tests run on SQLite alone.
ON_BOTH_DATABASES = (
    "admin",
    "audit",
    "core",
    "memories",
    "mirror",
    "notices",
    "recall",
    "review",
    "schedules",
    "sharing",
    "server/test_downloads.py",
    "sign_in/test_flow.py",
    "sign_in/test_operator.py",
    "sign_in/test_processes.py",
    "store",
    "teams",
    "upkeep",
    "verify",
    "walks",
    "warden",
    "webhooks",
    "exports/test_renewals.py",
    "exports/test_reprints.py",
    "exports/test_text_stays_text.py",
    "imports/test_calendar_absences.py",
    "imports/test_corrections.py",
    "imports/test_erased.py",
    "planning/test_affected_plans.py",
    "planning/test_bookings.py",
    "planning/test_calendars.py",
    "planning/test_cancelling.py",
    "planning/test_removals.py",
    "planning/test_shared_resources.py",
    "planning/test_simple_standing.py",
    "planning/test_the_clock.py",
    "planning/test_verdicts.py",
    "planning/test_what_if.py",
)

# These lie there, but try many texts on one path that other tests take on both databases.
ON_SQLITE_ALONE = (
    "memories/test_as_clients_send.py",
    "memories/test_editing.py",
    "memories/test_moving.py",
    "memories/test_own_json.py",
    "memories/test_own_titles.py",
    "memories/test_years.py",
    "mirror/test_import_edits.py",
    "notices/test_wording.py",
)

# What depends on the database, and one test of each other tool. Elsewhere, only SQLite is quick.
ON_POSTGRESQL = (
    "promises",
    "store",
    "admin/test_backups.py::test_a_restored_store_has_the_same_ledger_and_takes_writes",
    "audit/test_explaining.py::test_a_decision_shows_its_facts_as_they_stood",
    "audit/test_revoking.py::test_every_way_to_use_a_revoked_fact_is_refused",
    "core/test_gate.py",
    "exports/test_reprints.py::test_a_reprint_is_the_same_file_and_writes_nothing",
    "imports/test_corrections.py::test_people_keep_their_ids_and_places",
    "memories/test_ageing.py::test_freshness_halves_by_kind_and_a_confirmation_renews_it",
    "memories/test_reading.py",
    "memories/test_writing.py",
    "notices/test_sending.py::test_of_two_servers_on_one_store_only_one_sends_each_message",
    "planning/test_affected_plans.py",
    "planning/test_bookings.py",
    "recall/test_recall.py",
    "recall/test_report.py::test_what_is_known_what_changed_and_what_conflicts",
    "review/test_check_memories.py::test_a_review_quotes_both_sides_and_changes_nothing",
    "sharing/test_privacy.py::test_a_revoked_link_looks_like_one_that_never_was",
    "sign_in/test_flow.py::test_a_member_signs_in_and_has_their_role_and_no_more",
    "teams/rules/test_actions.py::test_a_decision_records_the_rules_that_it_passed",
    "teams/test_proposals.py",
    "warden/test_files.py",
)

# Of a large matrix, the cases with these values are quick.
SAMPLES = {
    "planner/test_against_brute_force.py": {"seed": range(13)},
    "planner/test_seating_against_brute_force.py": {"seed": range(10)},
    "planning/test_cases.py": {"event": ["inline"]},
    "planning/test_programmes.py": {"event": ["inline"]},
    "planning/test_rotation.py": {"event": ["linked"]},
    "planning/test_verdicts.py": {"seed": [0]},
    "server/test_roles.py": {"tenant": ["north"]},
    "sign_in/test_clients.py": {"mode": ["legacy"], "either_401": ["with a challenge"]},
}


def is_quick(test, parameters, *, uses_postgresql):
    """Say whether `make test` runs a case of a test function."""
    if lies_in(test, SLOW) and not lies_in(test, ESSENTIAL):
        return False
    if uses_postgresql and not lies_in(test, ON_POSTGRESQL):
        return False
    return all(
        parameters[name] in values
        for place, sample in SAMPLES.items()
        if lies_in(test, [place])
        for name, values in sample.items()
        if name in parameters
    )


def lies_in(test, places):
    return any(test == place or test.startswith((f"{place}/", f"{place}::")) for place in places)
