"""The admin's forms for a study."""

import re
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from annotation.building.sources import gather_sources
from annotation.models import Study
from annotation.models.studies import ADJUSTABLE, FIXED
from editor.access import documents_of
from simplifier.errors import InputError
from simplifier.formats.files import SUFFIXES
from simplifier.site.models import User

DIVIDER = re.compile(r"^\s*-{3,}\s*$", re.MULTILINE)
LEFT_FOR_LATER = ("completion_code", "screen_out_code", "quota", "lease_minutes", "pass_mark")
OF_IMPORTS = ("name", "aggregation", "threshold")


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> list[UploadedFile]:
        return [forms.FileField.clean(self, file) for file in data or ()]


class NewStudyForm(forms.ModelForm):
    text = forms.CharField(
        label="Paste texts",
        required=False,
        widget=forms.Textarea({"rows": 7}),
        help_text="Put a line of three hyphens (---) between texts.",
    )
    uploads = FilesField(
        label="Upload files",
        required=False,
        widget=FilesInput({"accept": ",".join(SUFFIXES)}),
        help_text="Text, Markdown, HTML, Word or PDF.",
    )
    documents: forms.ModelMultipleChoiceField = forms.ModelMultipleChoiceField(
        None,
        label="Use your documents",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Annotators will see the parts that become items.",
    )

    class Meta:
        model = Study
        fields = (*FIXED, *(name for name in ADJUSTABLE if name not in LEFT_FOR_LATER))
        widgets = {"instructions": forms.Textarea({"rows": 7})}

    def __init__(self, user: User, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.user = user
        self.fields["documents"].queryset = documents_of(user)  # type: ignore[attr-defined]
        unused = (
            ("max_candidates",) if self.instance.marks_words else ("passage_tokens", "min_marks")
        )
        for name in unused:
            del self.fields[name]
        if self.instance.judges_rewrites:
            self.fields["max_candidates"].label = "Most rewrites of a sentence"

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if not self.errors:
            documents = [document.pk for document in given["documents"]]
            try:
                self.sources = gather_sources(
                    self.user, DIVIDER.split(given["text"]), given["uploads"], documents
                )
            except InputError as error:
                raise forms.ValidationError(str(error)) from None
        return given


class SettingsForm(forms.ModelForm):
    has_link = forms.BooleanField(
        label="Anyone with the study link may annotate",
        required=False,
        help_text="For Prolific and the like. Turn it off and on again to get a new link.",
    )

    class Meta:
        model = Study
        fields = ADJUSTABLE
        widgets = {"instructions": forms.Textarea({"rows": 7})}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial["has_link"] = bool(self.instance.link_secret)
        if self.instance.is_imported:
            self.fields = {name: self.fields[name] for name in OF_IMPORTS}
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def changes(self) -> dict[str, Any]:
        """Only what the admin changed, so that a stale tab undoes nobody's newer settings."""
        names = self.changed_data if self.add_initial_prefix("name") in self.data else self.fields
        return {name: self.cleaned_data[name] for name in names}
