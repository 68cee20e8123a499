"""Sentences and models small enough to work out by hand."""

from simplifier.models.ngrams import NgramModel
from simplifier.stages import Candidate
from simplifier.text.inflection import base_form, pos_of
from simplifier.text.tokens import Sentence, Target, Token

ARPA = """\\data\\
ngram 1=9
ngram 2=4
ngram 3=1

\\1-grams:
-6\t<unk>
-99\t<s>\t-0.5
-1\t</s>
-1.5\twe\t-0.25
-2\twill\t-0.125
-3\tbuy
-4\tpurchase
-5\tprocure
-1.25\tit

\\2-grams:
-0.5\t<s> we
-0.75\twe will\t-0.0625
-1\twill buy
-0.25\tbuy it

\\3-grams:
-0.5\twe will buy

\\end\\
"""


def ngram_model(folder):
    (folder / "small.arpa").write_text(ARPA)
    return NgramModel(folder / "small.arpa")


def sentence(marked):
    """Read "They bought/VBD Rome/NNP". A word with no tag is not a content word."""
    tokens, position = [], 0
    for item in marked.split():
        word, _, tag = item.strip("[]").partition("/")
        name = tag == "NNP"
        pos = "PROPN" if name else pos_of(tag) or "X"
        end = position + len(word)
        tokens.append(Token(word, position, end, pos, tag or "X", base_form(word, tag), name))
        position = end + 1
    return Sentence(" ".join(token.text for token in tokens), tuple(tokens))


def target(marked):
    """The target is in square brackets: "They [bought/VBD] it"."""
    items = marked.split()
    first = next(at for at, item in enumerate(items) if item.startswith("["))
    last = next(at for at, item in enumerate(items) if item.endswith("]"))
    return Target(sentence(marked), first, last + 1)


def pool(*words):
    return [Candidate(word) for word in words]


def words(candidates):
    return [candidate.text for candidate in candidates]
