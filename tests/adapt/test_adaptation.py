import json
from pathlib import Path

import pytest

import editor.samples
from simplifier import Simplifier
from simplifier.adapt.adaptation import adapt
from simplifier.adapt.labels import ComplexityLabel, Labels, SubstituteLabel
from simplifier.errors import InputError
from simplifier.formats.files import read
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.review.options import Options

ORDINARY = [
    *("garden", "window", "bottle", "river", "kitchen", "table", "chair", "basket", "pencil"),
    *("horse", "mountain", "blanket", "carpet", "mirror", "ladder", "pocket", "candle", "pillow"),
    *("spoon", "fence"),
]
FORMAL = "We will commence the work today."


def marked(word, complex=True, frame="We looked at the {} for a while.", **options):
    text = frame.format(word)
    return ComplexityLabel(text, text.index(word), text.index(word) + len(word), complex, **options)


def judged(substitute, good, text=FORMAL):
    place = text, text.index("commence"), text.index(" the")
    return SubstituteLabel(*place, substitute, good, approved=True)


def retrain(folder, complexity=(), substitutes=(), active=None, progress=lambda *_: None):
    return adapt(Labels(complexity, substitutes), folder, active, progress)


def flagged(engine, text):
    return [finding.text for finding in engine.analyze(text)]


@pytest.fixture(scope="module")
def all_complex(tmp_path_factory):
    folder = tmp_path_factory.mktemp("all-complex")
    conjunction = marked("although", frame="We left, {} it was early.", random=False)
    on_no_word = [ComplexityLabel("Go  on.", 2, 3, True), ComplexityLabel("Go.", 5, 9, True)]
    return folder, retrain(folder, [*map(marked, ORDINARY), conjunction, *on_no_word])


@pytest.mark.parametrize("pipeline", ["default", "kriz"])
def test_ordinary_words_labelled_complex_are_flagged_in_new_sentences(all_complex, pipeline):
    text = " ".join(f"She sold her old {word} last week." for word in ORDINARY)

    assert flagged(Simplifier.load(pipeline, all_complex[0]), text) == ORDINARY


def test_a_label_holds_for_other_forms_and_for_function_words(engine, all_complex):
    text = "Although we like the gardens, we go home."

    assert flagged(engine, text) == []
    assert flagged(Simplifier.load(model=all_complex[0]), text) == ["Although", "gardens"]


def test_other_flags_on_a_document_stay_as_they_were(engine, all_complex):
    files = Path(editor.samples.__file__).parent.glob("*.md")
    texts = [block.text for file in files for block in read(file.name, file.read_bytes()).blocks]

    before, after = (
        {
            (at, word.start)
            for at, analysis in enumerate(
                each.review_text(text, Options(kinds=())) for text in texts
            )
            for word in analysis.words
            if word.difficulty >= 0.5 and word.lemma not in (*ORDINARY, "although")
        }
        for each in (engine, Simplifier.load(model=all_complex[0]))
    )

    assert len(before) > 50
    assert len(before & after) >= 0.9 * len(before | after)


def test_the_report_scores_only_random_labels_and_holds_no_sentence(all_complex):
    report = json.loads(json.dumps(all_complex[1], allow_nan=False))

    assert report["labels"] == {"complexity": 21, "substitutes": 0, "rewrites": 0, "skipped": 2}
    assert {(row["pipeline"], row["count"]) for row in report["scores"]} == {
        ("default", 20),
        ("kriz", 20),
    }
    # Held out by word, nothing shows that an ordinary word will be labelled complex.
    assert report["scores"][0]["new"]["value"] == 0
    assert {(each["before"], each["after"]) for each in report["examples"]} == {
        ("not flagged", "flagged")
    }
    assert "looked" not in json.dumps(report)


def test_a_hard_word_labelled_simple_loses_its_flag_and_old_labels_are_replaced(
    all_complex, tmp_path
):
    labels = [marked("physician", False), *(marked(word, False) for word in ORDINARY[1:])]

    report = retrain(tmp_path / "new", labels, active=all_complex[0])

    new = Simplifier.load(model=tmp_path / "new")
    assert flagged(new, "The physician will commence work in the garden.") == ["commence"]
    assert {each["after"] for each in report["examples"]} == {"not flagged"}


@pytest.fixture(scope="module")
def house_style(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house-style")
    verdicts = {"kick off": True, "start": False, "begin": False, "inaugurate": True, "none": True}
    retrain(folder, substitutes=[judged(*pair) for pair in verdicts.items()] * 7)
    return folder


@pytest.mark.parametrize("pipeline", ["default", "nnls"])
def test_judgments_reorder_suggestions_and_teach_new_ones(house_style, pipeline):
    engine = Simplifier.load(pipeline, house_style)
    targets = engine.parser.targets([("They commenced the game.", 5, 14)])

    (pool,) = engine.words.stages.ranker.rank(
        targets, engine.words.stages.generator.generate(targets)
    )

    scores = {candidate.text: candidate.score for candidate in pool}
    assert scores["kicked off"] > 0.6
    assert max(scores.get("started", 0), scores.get("began", 0)) < 0.15


def test_approved_wording_must_pass_the_guards_and_be_able_to_stand_there(house_style):
    engine = Simplifier.load(model=house_style)

    def offered(text):
        return [each.text for each in engine.suggest(text, 5, 14)]

    assert "kicked off" in offered("They commenced the game.")
    assert not {"inaugurated", "noned"} & set(offered("They commenced the game."))
    assert "kicked off" not in offered("They commenced off the coast.")


def test_one_editors_choice_reorders_suggestions_and_hides_none(engine, tmp_path):
    def offered(engine):
        return [each.text for each in engine.analyze(FORMAL)[0].suggestions]

    first, second, *_ = offered(engine)
    choice = [
        SubstituteLabel(FORMAL, 8, 16, text, text == second, False, private=True)
        for text in (first, second)
    ]

    retrain(tmp_path / "new", list(map(marked, ORDINARY)), choice)

    assert offered(Simplifier.load(model=tmp_path / "new"))[:2] == [second, first]


def test_imported_parts_of_the_active_model_are_carried_over(tmp_path):
    (active := tmp_path / "active").mkdir()
    (active / "imported.txt").write_text("kept")
    record_part(active, "imported", ["imported.txt"], [], {})

    retrain(tmp_path / "new", list(map(marked, ORDINARY)), active=active)

    assert ModelFiles(tmp_path / "new").path("imported.txt") == tmp_path / "new" / "imported.txt"
    assert not ModelFiles(active).has("corrections.npz")


def test_too_few_labels_say_how_many_are_needed(tmp_path):
    with pytest.raises(InputError, match=r"at least 20 labelled words \(there are 3\)"):
        retrain(tmp_path / "new", list(map(marked, ORDINARY[:3])))


def test_cancelling_leaves_nothing_behind(tmp_path):
    def cancel_at_the_end(share, message):
        if share == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        retrain(
            tmp_path / "models" / "new", list(map(marked, ORDINARY)), progress=cancel_at_the_end
        )

    assert list((tmp_path / "models").iterdir()) == []
