import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from editor.glossary import spreadsheets, terms
from editor.models import Document

URL = "/api/v1/terms/"
CSV = (
    "term,rule,replacement,definition\r\n"
    "café fee,flag,,\r\n"
    "deductible,explain,,what you pay first\r\n"
    "utilize,prefer,use,\r\n"
)


def listed(client, **query):
    return [(term["phrase"], term["scope"]) for term in client.get(URL, query).json()["results"]]


def send(client, data, **fields):
    body = {"file": SimpleUploadedFile("terms.csv", data), **fields}
    return client.post(URL + "import/", body, format="multipart")


def exported(client, **query):
    return client.get(URL + "export/", query).content.decode("utf-8-sig")


def test_personal_terms_are_private_and_the_teams_are_for_all(api, add_term, owner, teammate):
    mine, ours = add_term("stent", "keep"), add_term("Tenant", "flag", scope="team")
    assert listed(api(owner)) == [("stent", "personal"), ("Tenant", "team")]
    assert (
        listed(api(owner), search="TEN", rule="flag")
        == listed(api(teammate))
        == [("Tenant", "team")]
    )
    for method in ("get", "patch", "delete"):
        assert getattr(api(teammate), method)(f"{URL}{mine['id']}/").status_code == 404
    changed = api(teammate).patch(f"{URL}{ours['id']}/", {"rule": "keep"}).json()
    assert changed == {**ours, "rule": "keep"}


@pytest.mark.parametrize(
    ("term", "status"),
    [
        ({"phrase": " Élan ", "rule": "flag"}, 409),
        ({"phrase": "use", "rule": "prefer"}, 400),
        ({"phrase": "use", "rule": "explain"}, 400),
        ({"phrase": "?!", "rule": "keep"}, 400),
    ],
)
def test_a_doubled_or_incomplete_term_is_refused(api, add_term, owner, term, status):
    add_term("élan", "keep")
    assert api(owner).post(URL, term).status_code == status


def test_terms_take_effect_on_an_open_document_in_any_form(analyzed, add_term, run_jobs):
    tab = analyzed("We scrutinized a map. They signed up for an ID card, and two ID cards came.")
    assert tab.flagged() == ["scrutinized"]
    cursor = tab.get("blocks/")["cursor"]
    kept = add_term("scrutinize", "keep")
    add_term("sign up", "prefer", replacement="join", scope="team")
    add_term("ID card", "prefer", replacement="NHS pass")
    add_term("map", "flag")
    assert tab.get("changes/", since=cursor)["document"]["status"] == "analyzing"
    run_jobs()
    [block] = tab.get("changes/", since=cursor)["blocks"]
    assert [flag["text"] for flag in block["flags"]] == ["map", "signed up", "ID card", "ID cards"]
    firsts = [flag["suggestions"][0] for flag in block["flags"][1:]]
    assert [first["text"] for first in firsts] == ["joined", "NHS pass", "NHS passes"]
    assert {first["source"] for first in firsts} == {"glossary"}

    tab.client.delete(f"{URL}{kept['id']}/")
    tab.get()
    run_jobs()
    assert tab.flagged()[0] == "scrutinized"


def test_the_owners_term_beats_the_teams_and_a_teammates_does_not_count(
    analyzed, add_term, teammate
):
    add_term("map", "flag", scope="team")
    add_term("maps", "keep")
    add_term("car", "flag", user=teammate)
    assert analyzed("We have a map and a car.").flagged() == []


def test_a_term_is_not_found_inside_a_name_or_a_longer_word(analyzed, add_term):
    add_term("bank", "flag")
    tab = analyzed("The banker took us from Green Bank Road to the bank.")
    assert [flag["start"] for flag in tab.flags() if flag["glossary"]] == [47]


def test_needed_jargon_is_never_swapped_and_can_be_explained(analyzed, add_term):
    add_term("deductible", "keep", definition="what you pay first")
    tab = analyzed("You pay the deductible first. After the deductible, we pay the remainder.")
    assert tab.flagged() == ["remainder"]
    assert "rest" in [suggestion["text"] for suggestion in tab.flag("remainder")["suggestions"]]
    assert tab.post("suggestions/", text=tab.texts()[0], start=12, end=22)["suggestions"] == []
    tab.apply(tab.post("previews/explain/", text="deductible"))
    assert tab.texts()[0].startswith(
        "You pay the deductible (what you pay first) first. After the deductible,"
    )


def test_a_term_to_explain_is_flagged_with_its_definition_only(analyzed, add_term):
    add_term("bond", "explain", definition="a loan")
    [flag] = analyzed("We sell bonds.").flags()
    assert (flag["text"], flag["definition"], flag["suggestions"]) == ("bonds", "a loan", [])


@pytest.mark.parametrize(
    "data",
    [
        CSV.encode(),
        CSV.replace(",", ";").encode("cp1252"),
        CSV.replace(",", "\t").encode("utf-16"),
        f"Our house style\n\n{CSV}\n,,,\n".encode("utf-8-sig"),
        CSV.replace("term,rule", "Word,RULE").replace(",flag", ", Always ｆｌａｇ. ").encode(),
        CSV.replace("explain", "").replace("prefer", "").encode(),
    ],
)
def test_a_glossary_imports_as_people_save_it_and_exports_again(api, owner, data):
    client = api(owner)
    assert send(client, data, scope="team").json() == {"created": 3, "updated": 0}
    assert exported(client, scope="team") == CSV
    assert send(client, data, scope="team").json() == {"created": 0, "updated": 0}


def test_an_import_updates_the_terms_already_listed(api, owner, add_term):
    add_term("Utilize", "keep")
    assert send(api(owner), CSV.encode()).json() == {"created": 2, "updated": 1}
    assert exported(api(owner)) == CSV


@pytest.mark.parametrize("row", ["stent,ban,,", "Utilize,keep,,", ",keep,,", "stent,prefer,,"])
def test_a_bad_row_is_named_and_nothing_is_imported(api, owner, row):
    response = send(api(owner), (CSV + row).encode())
    assert response.json()["error"]["message"].startswith("Line 5: ")
    assert listed(api(owner)) == []


def test_repeated_rows_do_not_hide_the_end_of_a_long_glossary(api, owner, monkeypatch):
    monkeypatch.setattr(terms, "MOST_TERMS", 2)
    monkeypatch.setattr(spreadsheets, "MOST_TERMS", 2)
    assert send(api(owner), b"term\nbond\nbond\nlien\nlevy\n").status_code == 400
    assert send(api(owner), b"term\nbond\nbond\nbond\nlien\n").json()["created"] == 2


def test_an_exported_cell_is_never_a_formula(api, owner, teammate, add_term):
    add_term("=SUM(A1)", "keep")
    data = exported(api(owner))
    assert "\n=" not in data
    send(api(teammate), data.encode())
    assert listed(api(teammate)) == [("=SUM(A1)", "personal")]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("Word,Use instead\nhereinafter,from now on\n", "hereinafter,prefer,from now on,"),
        ("Avoid;Plain English alternative\nper;each\nvia;", "per,prefer,each,\nvia,flag,,"),
        ("Acronym\tStands for\nGP\tfamily doctor", "GP,explain,,family doctor"),
        ("prior to\nlien\nuse\nword\n", "lien,keep,,\nprior to,keep,,\nuse,keep,,\nword,keep,,"),
        ("Our style\n\nWords to avoid\nper\n", "per,flag,,"),
    ],
)
def test_columns_are_known_by_the_names_that_people_give_them(api, owner, data, expected):
    assert send(api(owner), data.encode()).status_code == 200
    assert exported(api(owner)).splitlines()[1:] == expected.splitlines()


def test_a_column_that_is_not_understood_is_never_dropped_in_silence(api, owner):
    refusal = send(api(owner), b"term,nicer\nper,each\n").json()["error"]["message"]
    assert "“nicer”" in refusal
    assert listed(api(owner)) == []
    assert send(api(owner), b"term,use,Added by,\nper,each,Sam,x\n").json()["warnings"] == [
        "The column “added by” was not imported.",
        "The column “number 4” was not imported.",
    ]


def test_a_file_with_fewer_columns_leaves_the_other_fields_alone(api, owner):
    send(api(owner), CSV.encode())
    assert send(api(owner), b"utilize\ndeductible\n").json() == {"created": 0, "updated": 0}
    send(api(owner), b"term,definition\nutilize,put to work\n")
    assert exported(api(owner)) == CSV.replace("use,", "use,put to work")


def test_a_term_in_capitals_is_not_the_word_that_it_spells(api, owner, add_term):
    add_term("who", "keep")
    data = b"term,rule,definition\nWHO,explain,World Health Organization\nwas,flag,\n"
    assert send(api(owner), data).json() == {"created": 2, "updated": 0}
    assert [phrase for phrase, _ in listed(api(owner))] == ["was", "who", "WHO"]
    found = terms.glossary_of(owner.pk).find("Ask the WHO who came.")
    assert [term.rule for _, term in found] == ["explain", "keep"]
    assert send(api(owner), b"prior to\nPRIOR TO\n").json()["created"] == 1


def test_a_term_added_in_someone_elses_document_holds_there_alone(
    api, upload, add_term, owner, teammate, stranger
):
    upload("We have a map."), upload("We have a map too.")
    shared, other = Document.objects.all()
    share = shared.shares.create(user=teammate, access="edit")
    add_term("map", "flag")
    add_term("map", "flag", user=teammate)
    before = terms.stamp(owner.pk, shared.pk)
    term = {"phrase": "map", "rule": "keep", "document": shared.pk}
    assert api(stranger).post(URL, term).status_code == 404
    assert api(teammate).post(URL, term).status_code == 201

    def rule_in(document):
        return terms.glossary_of(owner.pk, document.pk).get("maps").rule

    assert terms.stamp(owner.pk, shared.pk) != before
    assert (rule_in(shared), rule_in(other)) == ("keep", "flag")
    share.delete()
    assert rule_in(shared) == "flag"
