from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from annotation.models import Assignment
from tests.annotation.building import ARDUOUS, make_study, people

ANNOTATORS, ITEMS, ANSWERS = 30, 7, 9


def test_thirty_annotators_at_once_give_each_item_exactly_its_answers(transactional_db, api):
    study = make_study(items=ITEMS, answers_per_item=ANSWERS)
    clients, start = [api(user) for user in people(ANNOTATORS)], Barrier(ANNOTATORS)

    def annotate(client):
        acknowledged = []
        start.wait()
        try:
            while task := client.post(f"/api/v1/annotate/{study.pk}/next/").json()["assignment"]:
                for _ in range(2):
                    path = f"/api/v1/assignments/{task['id']}/answer/"
                    assert client.post(path, {"marked": [ARDUOUS]}).status_code == 200
                acknowledged.append(task["id"])
        finally:
            connection.close()
        return acknowledged

    with ThreadPoolExecutor(ANNOTATORS) as pool:
        acknowledged = [id for ids in pool.map(annotate, clients) for id in ids]

    counted = Assignment.objects.counted()
    assert sorted(acknowledged) == [each.pk for each in counted]
    assert list(Counter(each.item_id for each in counted).values()) == [ANSWERS] * ITEMS
    assert len({(each.item_id, each.participant_id) for each in counted}) == ITEMS * ANSWERS
