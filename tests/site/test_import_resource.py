import pytest
from django.core.management import CommandError, call_command

from simplifier.models.manifest import ModelFiles
from simplifier.models.rules import load_rules
from simplifier.site.models import ModelVersion
from simplifier.site.operations.versions import active_version, local_folder


@pytest.fixture
def imported(db, tmp_path):
    (tmp_path / "rules.txt").write_text("4\t0.9\t[VB]\tpurchase\tgrab\n")
    call_command("import_resource", "simple-ppdb", tmp_path / "rules.txt")
    return active_version()


def test_an_import_becomes_the_active_model_version(imported):
    assert imported.name == "Imported simple-ppdb: rules.txt"
    assert imported.based_on.is_shipped
    rules = load_rules(ModelFiles(local_folder(imported))).rules("purchase")
    assert [rule.output for rule in rules] == ["grab"]


def test_a_failed_import_leaves_the_old_rules_in_use(imported, tmp_path):
    (tmp_path / "bad.txt").write_text("4\t0.9\t[VB]\tpurchase\tget\n4\t0.9\n")
    with pytest.raises(CommandError, match=r"Line 2 of bad\.txt .* has not changed"):
        call_command("import_resource", "simple-ppdb", tmp_path / "bad.txt")
    assert active_version() == imported
    assert ModelVersion.objects.count() == 2
