import random

import pytest

from editor import reading


class Mirror:
    """A client that follows the rules in docs/api.md."""

    def __init__(self, tab):
        page = tab.get("blocks/")
        self.tab, self.cursor, self.blocks = tab, page["cursor"], page["results"]
        self.received = {}

    def poll(self):
        more = True
        while more:
            changes = self.tab.get("changes/", since=self.cursor)
            self.received |= {block["id"]: block for block in changes["blocks"]}
            self.received |= dict.fromkeys(changes["removed"])
            self.cursor, more = changes["cursor"], changes["more"]

    def take(self):
        self.blocks = [block for block in self.blocks if block["id"] not in self.received]
        waiting = [block for block in self.received.values() if block]
        while waiting:
            ids = [None, *(block["id"] for block in self.blocks)]
            block = next(block for block in waiting if block["after"] in ids)
            waiting.remove(block)
            self.blocks.insert(ids.index(block["after"]), block)
        self.received = {}


def random_operation(blocks, chance, number):
    index = chance.randrange(len(blocks))
    block, kind = blocks[index], chance.choice(["edit", "edit", "split", "join"])
    at = chance.randint(0, len(block["text"]))
    if kind == "split":
        return {"op": "split", "block": block["id"], "at": at, "new": f"n{number}"}
    if kind == "join" and index + 1 < len(blocks):
        following, length = blocks[index + 1]["id"], len(block["text"])
        return {"op": "join", "block": block["id"], "next": following, "at": length}
    end, text = (
        min(len(block["text"]), at + chance.randint(0, 4)),
        chance.choice(["", " ", "💊. So "]),
    )
    return {"op": "edit", "block": block["id"], "edits": [{"start": at, "end": end, "text": text}]}


def test_a_poll_brings_only_what_changed(analyzed, run_jobs):
    tab = analyzed("We open at nine.\n\nThis is a hard task.")
    cursor = tab.get("blocks/")["cursor"]
    assert tab.get("changes/", since=cursor)["blocks"] == []

    tab.replace("a hard", "an arduous")
    edited = tab.get("changes/", since=cursor)
    assert [(b["id"], b["analyzed"]) for b in edited["blocks"]] == [("b1", False)]
    assert (edited["document"]["revision"], edited["document"]["status"]) == (1, "analyzing")

    run_jobs()
    [block] = tab.get("changes/", since=edited["cursor"])["blocks"]
    assert (block["analyzed"], [flag["text"] for flag in block["flags"]]) == (True, ["arduous"])


def test_a_cursor_from_the_future_asks_for_a_reload(upload):
    tab = upload("We open at nine.")
    assert tab.client.get(tab.url + "changes/?since=99").status_code == 409


@pytest.mark.parametrize("seed", range(3))
def test_a_polling_client_and_every_flag_follow_random_changes(
    analyzed, run_jobs, monkeypatch, seed
):
    monkeypatch.setattr(reading, "MOST_CHANGES", 2)
    chance = random.Random(seed)
    tab = analyzed("It is an arduous task. We commence at nine.\n\nUtilize the door.\n\n" * 2)
    mirror, original, history = Mirror(tab), tab.export(), [tab.texts()]
    for number in range(25):
        if chance.random() < 0.15:
            revision = chance.randrange(len(history))
            tab.post(f"revisions/{revision}/restore/", 201)
            assert tab.texts() == history[revision]
        else:
            tab.save(random_operation(tab.blocks(), chance, number))
        if chance.random() < 0.2:
            run_jobs()
        mirror.poll()
        blocks = tab.blocks()
        if chance.random() < 0.4:
            mirror.take()
            assert mirror.blocks == blocks
        texts = {block["id"]: block["text"] for block in blocks}
        assert all(texts[f["block"]][f["start"] : f["end"]] == f["text"] for f in tab.flags())
        history.append(list(texts.values()))

    tab.post("revisions/0/restore/", 201)
    run_jobs()
    assert tab.export() == original
    assert tab.flagged().count("arduous") == 2
    statistics = tab.get("statistics/")
    assert statistics["after"]["words"] == statistics["before"]["words"] == 24
