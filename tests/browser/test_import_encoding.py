"""Choosing a file's encoding on the page."""

from playwright.sync_api import expect

from tests.browser.steps import drop


def test_a_refused_or_misread_file_is_read_in_the_chosen_encoding(visit, durable):
    page = visit(f"{durable}/#/import")
    drop(page, "refused.csv", "Name\nAnn Lefèvre\n".encode("mac-roman"))
    expect(page.locator("#refusal")).to_contain_text("Choose its encoding")
    page.select_option("#field-encoding", "mac-roman")
    expect(page.locator("#findings")).to_contain_text("Ann Lefèvre")

    drop(page, "misread.csv", "Name\nZoé Roux\n".encode("mac-roman"))
    expect(page.locator("#field-encoding option:checked")).to_have_text("Windows-1252 (detected)")
    page.select_option("#field-encoding", "utf-8")
    expect(page.locator("#refusal")).to_contain_text("not readable as utf-8")
    page.select_option("#field-encoding", "mac-roman")
    expect(page.locator("#findings")).to_contain_text("Zoé Roux")
