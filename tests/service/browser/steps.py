"""What an editor does on the page."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def paste(page, text):
    page.get_by_label("Or paste some text").fill(text)
    press(page, "Check this text")


def choose(page, files):
    with page.expect_file_chooser() as chooser:
        press(page, "Choose documents")
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()])


def download(page, name="Download finished document"):
    if not page.get_by_role("dialog").is_visible():
        press(page, "Download…")
    with page.expect_download() as started:
        press(page, name)
    return started.value


def expect_finding(page, words):
    expect(page.locator("#finding .quote").first).to_contain_text(words)


def expect_heading(page, words):
    expect(page.locator("#finding h2")).to_contain_text(words)


def expect_tally(page, decided, of):
    expect(page.locator("#tally")).to_contain_text(f"{decided} of {of} finding")


def type_wording(page, wording):
    press(page, "Reword")
    page.get_by_label("The whole sentence").fill(wording)


def reword(page, wording):
    type_wording(page, wording)
    press(page, "Save wording")


def downloaded_text(page, name=None):
    """The finished document. The dialog is closed again."""
    press(page, "Download…")
    if name is not None:
        page.get_by_label("Your name").fill(name)
    text = download(page).path().read_text("utf-8")
    press(page, "Close")
    return text


def start_again(page):
    page.get_by_role("link", name="All reviews").click()
