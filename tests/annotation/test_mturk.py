"""Our files against the formats that Mechanical Turk documents."""

import json
import re
from html import unescape
from string import Template

import pytest

from annotation.exchange.importing import import_file
from annotation.models import Assignment
from annotation.retraining.labels import collect_labels
from tests.annotation.building import make_study
from tests.annotation.files import export, result, rows, sheet

pytestmark = pytest.mark.django_db

KINDS = ("complexity", "substitutes", "rewrites")
BEFORE_INPUTS = """HITId HITTypeId Title Description Keywords Reward CreationTime MaxAssignments
RequesterAnnotation AssignmentDurationInSeconds AutoApprovalDelayInSeconds Expiration
NumberOfSimilarHITs LifetimeInSeconds AssignmentId WorkerId AssignmentStatus AcceptTime SubmitTime
AutoApprovalTime ApprovalTime RejectionTime RequesterFeedback WorkTimeInSeconds LifetimeApprovalRate
Last30DaysApprovalRate Last7DaysApprovalRate""".split()


@pytest.mark.parametrize("kind", KINDS)
def test_the_template_has_a_field_of_its_own_and_the_batch_fills_its_variables(kind):
    study = make_study(kind, name="Plain 🙂", instructions="It costs ${text} 🙂")
    template, batch = export(study, "mturk-template").decode(), export(study, "mturk-batch")
    header = batch.splitlines()[0].decode().split(",")

    assert re.search(r"<crowd-form>.*<input [^>]*name=.*</crowd-form>", template, re.DOTALL)
    assert all(re.fullmatch(r"\w+", name, re.ASCII) for name in header)
    assert max(map(ord, batch.decode())) <= 0xFFFF
    page = Template(template).substitute(rows(batch)[0])
    assert "${" not in page
    assert "It costs ${text} 🙂" in unescape(page)


@pytest.mark.parametrize("elsewhere", [False, True])
def test_full_results_with_emoji_come_back_to_the_right_words(elsewhere):
    study = make_study(items=1, answers_per_item=1, passage="&#128578; {0}")
    text, (task,) = study.items.get().text, rows(export(study, "mturk-batch"))
    fields = re.findall(r"type=checkbox name=([\w.]+)>([^<]+)", task["form"])
    answers = {name: {"on": word == "arduous"} for name, word in fields} | {"comment": "Fine"}
    row = dict.fromkeys(BEFORE_INPUTS, "") | result(task, "A2X", taskAnswers=json.dumps([answers]))
    file = sheet(row | {"Approve": "", "Reject": ""}).removesuffix(b",,\r\n")
    if elsewhere:
        study.delete()

    import_file(file)

    hard = [(x.text, x.text[x.start : x.end]) for x in collect_labels().complexity if x.complex]
    assert hard == [(text, "arduous")]


def test_a_reason_in_the_reject_column_rejects_the_row():
    (task,) = rows(export(make_study(items=1), "mturk-batch"))
    import_file(sheet(result(task, "W1", marked="0")))
    import_file(sheet(result(task, "W1", marked="0") | {"Reject": "Marked at random"}))
    assert not Assignment.objects.exists()


def test_verdicts_are_filed_under_the_rewrite_that_the_batch_showed():
    (task,) = rows(export(make_study("rewrites", items=1, answers_per_item=1), "mturk-batch"))
    assert "name=verdict_2 value=meaning" in task["form"]
    import_file(sheet(result(task, "W1", verdict_1="meaning", verdict_2="good")))
    good = [each.rewrite for each in collect_labels().rewrites if each.good]
    assert good == [unescape(task["rewrite_2"])]
