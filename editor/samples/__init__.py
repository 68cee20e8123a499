"""Built-in texts to try the editor on. They are model-written, and describe nothing real."""

from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True)
class Sample:
    name: str
    title: str
    description: str

    @property
    def filename(self) -> str:
        return f"{self.name}.md"

    def read(self) -> bytes:
        return files(__name__).joinpath(self.filename).read_bytes()


SAMPLES = {
    sample.name: sample
    for sample in (
        Sample("council", "Letter from a housing office", "Official wording and wordy phrases."),
        Sample("hospital", "Going home after knee surgery", "Medical terms, some worth keeping."),
        Sample("bees", "How bees choose a home", "Science writing to adapt for young readers."),
    )
}
