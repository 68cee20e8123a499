import uuid

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile


class Tab:
    """One person's view of a document, through the API."""

    def __init__(self, client, id):
        self.client, self.id = client, id
        self.url = f"/api/v1/documents/{id}/"

    def get(self, path="", **query):
        response = self.client.get(self.url + path, query)
        assert response.status_code == 200, response.content
        return response.json()

    def post(self, path, status=200, **body):
        response = self.client.post(self.url + path, body)
        assert response.status_code == status, response.content
        return response.json()

    def patch(self, **body):
        response = self.client.patch(self.url, body)
        assert response.status_code == 200, response.content
        return response.json()

    def blocks(self):
        return self.get("blocks/", limit=1000)["results"]

    def texts(self):
        return [block["text"] for block in self.blocks()]

    def flags(self):
        return self.get("flags/", page_size=1000)["results"]

    def flagged(self):
        return [flag["text"] for flag in self.flags()]

    def flag(self, text):
        return next(flag for flag in self.flags() if flag["text"] == text)

    def export(self, **query):
        response = self.client.get(self.url + "export/", query)
        assert response.status_code == 200, response.content
        return response.content

    def place(self, text):
        """Where a text first stands."""
        block = next(block for block in self.blocks() if text in block["text"])
        start = block["text"].index(text)
        return {"block": block["id"], "start": start, "end": start + len(text)}

    def edit(self, old, new):
        """The operation that replaces a text where it first stands."""
        place = self.place(old)
        return {"op": "edit", "block": place.pop("block"), "edits": [{**place, "text": new}]}

    def save(self, *operations, decisions=(), status=201, **fields):
        fields = {"base": self.get()["revision"], "key": uuid.uuid4().hex, **fields}
        return self.post("revisions/", status, operations=operations, decisions=decisions, **fields)

    def replace(self, old, new):
        return self.save(self.edit(old, new))

    def decide(self, kind, *operations, **fields):
        """Save a decision, and return its id."""
        decision = {"id": str(uuid.uuid4()), "kind": kind, **fields}
        self.save(*operations, decisions=[decision])
        return decision["id"]

    def accept(self, text, wording):
        """Pick a suggestion from a flag's list."""
        flag = self.flag(text)
        offered = {suggestion["text"]: suggestion["edits"] for suggestion in flag["suggestions"]}
        operation = {"op": "edit", "block": flag["block"], "edits": offered[wording]}
        place = {name: flag[name] for name in ("block", "start", "end")}
        return self.decide("accept", operation, wording=wording, **place)

    def apply(self, preview):
        """Save all of a preview as one revision."""
        edits = {}
        for result in preview["results"]:
            edits.setdefault(result["block"], []).extend(result["edits"])
        operations = [{"op": "edit", "block": key, "edits": batch} for key, batch in edits.items()]
        return self.save(*operations, base=preview["revision"])


@pytest.fixture
def upload(api, owner):
    """``upload(text)`` gives the owner's tab on a new document, which is not analysed yet."""

    def upload(content, name="letter.txt", user=owner, **fields):
        data = content.encode() if isinstance(content, str) else content
        client, body = api(user), {"file": SimpleUploadedFile(name, data), **fields}
        response = client.post("/api/v1/documents/", body, format="multipart")
        assert response.status_code == 201, response.content
        return Tab(client, response.json()["id"])

    return upload


@pytest.fixture
def analyzed(upload, run_jobs):
    def analyzed(*arguments, **fields):
        tab = upload(*arguments, **fields)
        run_jobs()
        assert tab.get()["status"] == "ready", tab.get()["error"]
        return tab

    return analyzed


@pytest.fixture
def invite(api):
    """``invite(tab, user, access)`` shares a document, and gives that user's tab on it."""

    def invite(tab, user, access="edit"):
        tab.post("shares/", 201, username=user.username, access=access)
        return Tab(api(user), tab.id)

    return invite


@pytest.fixture
def add_term(api, owner):
    def add_term(phrase, rule, user=owner, **fields):
        response = api(user).post("/api/v1/terms/", {"phrase": phrase, "rule": rule, **fields})
        assert response.status_code == 201, response.content
        return response.json()

    return add_term
