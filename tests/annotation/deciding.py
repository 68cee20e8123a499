"""Editors' decisions, sent as the page sends them."""

import uuid


def decide(client, document, kind, start=0, end=0, block="b0", **fields):
    """Return the decision's id."""
    path, id = f"/api/v1/documents/{document.pk}/", str(uuid.uuid4())
    place = {} if kind == "undo" else {"block": block, "start": start, "end": end}
    body = {
        "base": client.get(path).json()["revision"],
        "key": id,
        "decisions": [{"id": id, "kind": kind, **place, **fields}],
    }
    response = client.post(path + "revisions/", body)
    assert response.status_code == 201, response.json()
    return id
