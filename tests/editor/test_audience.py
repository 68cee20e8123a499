TEXT = "The committee will probably postpone the arduous journey because of the climate."


def highlights(tab, audience, sensitivity=0):
    """What a client shows, from what it already has."""
    document, [block] = tab.get(), tab.blocks()
    threshold = document["thresholds"][audience] * (1 - document["sensitivity_reach"] * sensitivity)
    words = [word for word in block["words"] if word[2] >= threshold and not word[3]]
    return [block["text"][start:end] for start, end, *_ in words]


def test_a_new_audience_shows_at_once_and_its_flags_follow(analyzed, run_jobs):
    tab = analyzed(TEXT)
    general, expected = tab.flagged(), highlights(tab, "a2", 0.5)
    assert highlights(tab, "general") == general
    assert set(general) < set(expected)

    assert tab.patch(audience="a2", sensitivity=0.5)["status"] == "analyzing"
    run_jobs()
    assert tab.flagged() == expected
    assert any(flag["suggestions"] for flag in tab.flags() if flag["text"] not in general)

    tab.patch(audience="general", sensitivity=0)
    run_jobs()
    assert tab.flagged() == general


def test_statistics_compare_the_original_with_the_present_text(analyzed, run_jobs):
    tab = analyzed("It is an arduous task. The bus was bought by a man.")
    tab.replace("an arduous", "a hard")
    run_jobs()
    before, after = tab.get("statistics/").values()
    assert (before["words"], before["sentences"], before["passives"]) == (12, 2, 1)
    assert (before["hard_words"], before["hard_share"], after["hard_words"]) == (1, 0.0833, 0)
    assert after["grade"] == round(0.39 * 12 / 2 + 11.8 * 12 / 12 - 15.59, 1) < before["grade"]
    assert sum(level["words"] for level in before["levels"]) == 12
    assert before["levels"][-1]["words"] == after["levels"][-1]["words"] + 1


def test_the_original_is_counted_even_if_it_was_edited_before_any_analysis(upload, run_jobs):
    tab = upload("It is an arduous task.\n\nWe can do it.")
    tab.save(
        {"op": "join", "block": "b0", "next": "b1", "at": 22}, tab.edit("an arduous task.", "so. ")
    )
    assert tab.get("statistics/")["before"]["grade"] is None
    run_jobs()
    before, after = tab.get("statistics/").values()
    assert [(side["words"], side["hard_words"]) for side in (before, after)] == [(9, 1), (7, 0)]


def test_statistics_can_be_had_for_another_audience(analyzed):
    tab = analyzed(TEXT)
    assert tab.get("statistics/", audience="a2")["after"]["hard_words"] == len(
        highlights(tab, "a2")
    )


def test_long_sentences_and_passives_are_marked(analyzed):
    long = "We go to the shop and " * 5 + "then we go home."
    [block] = analyzed(f"{long} The form was signed by her.").blocks()
    assert [block["text"][slice(*span)] for span in block["long_sentences"]] == [long]
    assert [block["text"][slice(*span)] for span in block["passives"]] == ["was signed by her"]


def test_headings_and_list_items_are_units_of_their_own(analyzed):
    text = "# What to bring\n\n- your card\n- your pills\n- a warm coat\n\n"
    tab = analyzed(text + "Dr. Oak will see you at 9 a.m. on Friday.", "visit.md")
    assert tab.get("statistics/")["after"]["sentences"] == 5
