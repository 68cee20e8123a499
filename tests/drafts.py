"""An editor's script at work on one document of a live server."""

import uuid

from tests.live import wait_for

PARAGRAPH = (
    "Applicants must furnish additional documentation prior to the commencement of week {}. "
    "The committee will subsequently endeavour to ascertain whether they are eligible."
)


def prose(paragraphs):
    return "\n\n".join(PARAGRAPH.format(number) for number in range(paragraphs)) + "\n"


class Draft:
    """``typed`` holds the words whose saves the server has acknowledged."""

    def __init__(self, api, paragraphs=3):
        self.api, self.original, self.typed = api, prose(paragraphs), []
        answer = api.post("documents/", files={"file": ("notice.txt", self.original.encode())})
        answer.raise_for_status()
        self.path = f"documents/{answer.json()['id']}/"
        self.first_block = api.get(self.path + "blocks/?limit=1").json()["results"][0]["id"]
        self.client = uuid.uuid4().hex
        self.base = 0

    def type_word(self):
        """Put a word at the start. After a lost answer, this sends the same save again."""
        word = f"Item{len(self.typed)} "
        edits = [{"start": 0, "end": 0, "text": word}]
        save = {
            "base": self.base,
            "client": self.client,
            "key": f"{self.client}-{len(self.typed)}",
            "operations": [{"op": "edit", "block": self.first_block, "edits": edits}],
        }
        answer = self.api.post(self.path + "revisions/", json=save)
        answer.raise_for_status()
        self.base = answer.json()["revision"]
        self.typed.append(word)

    def expected_text(self):
        return "".join(reversed(self.typed)) + self.original

    def exported_text(self):
        return self.api.get(self.path + "export/").content.decode()

    def status(self):
        document = self.api.get(self.path).json()
        assert document["status"] != "failed", document["error"]
        return document["status"]

    def flags_when_ready(self):
        wait_for(lambda: self.status() == "ready", "the analysis")
        page = self.api.get(self.path + "flags/?page_size=1000").json()
        assert page["next"] is None
        return page["results"]
