"""What Playwright lacks when it drives an ordinary Firefox."""

from contextlib import contextmanager

from tests.live import wait_for


class FolderDownload:
    """Firefox saves a file that a script made, but sends no event for it. So watch the folder."""

    def __init__(self, page, folder):
        self.page, self.folder, self.value = page, folder, self
        for earlier in folder.iterdir():
            earlier.unlink()

    def is_done(self):
        self.page.wait_for_timeout(50)  # Lets Playwright answer requests that a test has routed.
        files = list(self.folder.iterdir())
        return len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size > 0

    def path(self):
        return next(self.folder.iterdir())


def expecting_downloads_in(folder):
    """A stand-in for ``Page.expect_download``."""

    @contextmanager
    def expect_download(page):
        yield (download := FolderDownload(page, folder))
        wait_for(download.is_done, "the download")

    return expect_download
