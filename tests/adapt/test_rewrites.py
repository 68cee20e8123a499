from zipfile import ZipFile

from simplifier import Simplifier
from simplifier.adapt.adaptation import adapt
from simplifier.adapt.labels import Labels, RewriteLabel
from simplifier.checks.sentences.scorer import load_scorer

PLACES = """library museum office clinic school gym pool theatre market station garage kitchen
canteen hall chapel studio nursery laundry workshop gallery depot archive hostel bakery""".split()
BUT = (
    "The {} will be closed for repairs during the first two weeks of March, but the staff will "
    "still answer your questions by telephone on every working day of that month."
)
SEMICOLON = (
    "The {} opens at nine in the morning on every working day of the year; visitors who want to "
    "come at any other time can write to the manager for an appointment."
)


def rewrites(engine, text):
    (finding,) = engine.analyze(text, kinds=["sentence"])
    return [each.text for each in finding.suggestions]


def retrained(folder, labels):
    report = adapt(Labels(rewrites=labels), folder, None, lambda *_: None)
    return Simplifier.load(model=folder), report


def test_verdicts_against_one_move_carry_over_to_new_sentences_and_store_no_text(engine, tmp_path):
    labels = [
        RewriteLabel(text, rewrites(engine, text)[0], good=frame == SEMICOLON)
        for frame in (BUT, SEMICOLON)
        for text in map(frame.format, PLACES)
    ]
    unmade = RewriteLabel(BUT.format("shop"), "The shop is shut.", True)

    new, report = retrained(tmp_path, [*labels, unmade])

    unseen = BUT.format("harbour")
    assert rewrites(engine, unseen)[0] not in rewrites(new, unseen)
    assert rewrites(new, SEMICOLON.format("harbour"))
    assert (report["labels"]["rewrites"], report["labels"]["skipped"]) == (len(labels), 1)
    with ZipFile(tmp_path / "corrections.npz") as file:
        assert b"library" not in b"".join(map(file.read, file.namelist()))


def test_a_good_verdict_promotes_a_rewrite_that_was_not_shown(engine, tmp_path):
    text = (
        "If you have moved house, and you have not told the council or your landlord, you must not "
        "claim the grant for heating, lighting or water that is paid to tenants who live alone, "
        "which ends in March."
    )
    ((sentence,),) = engine.parser.parse([text])
    weakest = load_scorer(engine.files).rate([sentence])[0][-1]
    rewrite = weakest.proposal.rewrite(sentence)
    assert rewrite not in rewrites(engine, text)

    new, _ = retrained(tmp_path, [RewriteLabel(text, rewrite, True)] * 20)

    assert rewrite in rewrites(new, text)
