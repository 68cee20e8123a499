"""Import the Newsela corpus as candidates for the ``nnls`` pipeline."""

from collections.abc import Iterator

from simplifier.adapt.imports import Import, Imported
from simplifier.datasets.articles import find_newsela
from simplifier.errors import InputError
from simplifier.models.parallel_pairs import NEWSELA_FILE, save_replacements
from simplifier.models.parser.loading import load_parser
from simplifier.models.rules import load_ppdb, load_rules
from simplifier.models.wordnet import load_wordnet
from simplifier.papers.shared.parallel_corpus import Extractor, Replacement, count_replacements


def import_newsela(job: Import) -> Imported:
    (folder,), files = job.sources, job.active
    articles = find_newsela(folder)
    paraphrases = load_ppdb(files) or load_rules(files)
    extractor = Extractor(load_parser(files, "nnls"), load_wordnet(files), paraphrases)

    def replacements() -> Iterator[Replacement]:
        for done, article in enumerate(articles):
            job.progress(done / len(articles), f"Aligning article {done + 1} of {len(articles)}")
            yield from extractor.replacements(article)

    counts = count_replacements(replacements())
    if not counts:
        raise InputError(f"No version of an article in {folder} replaces a word of a harder one.")
    save_replacements(counts, job.folder / NEWSELA_FILE)
    return NEWSELA_FILE, {"articles": len(articles), "pairs": sum(map(len, counts.values()))}
