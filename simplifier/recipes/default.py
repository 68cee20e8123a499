"""The default pipeline."""

from simplifier.generate.encoder import EncoderGenerator
from simplifier.generate.lexicon import LexiconGenerator
from simplifier.generate.links import LinkGenerator
from simplifier.generate.precedents import Jury
from simplifier.generate.senses import Senses
from simplifier.identify.difficulty import load_identifier
from simplifier.identify.phrases import Phrasebook, PhraseIdentifier
from simplifier.rank.addcos import AddCos
from simplifier.rank.features import Features
from simplifier.rank.learned import LearnedRanker, load_scorer
from simplifier.rank.neural import load_neural_ranker
from simplifier.resources.difficulty import load_word_difficulty
from simplifier.resources.encoder import load_encoder
from simplifier.resources.lexicon import Lexicon, load_lexicon
from simplifier.resources.manifest import ModelFiles
from simplifier.resources.meanings import load_meanings
from simplifier.resources.precedents import load_precedents
from simplifier.resources.rules import load_own_rules
from simplifier.resources.vectors import load_skipgram
from simplifier.resources.wordnet import load_wordnet
from simplifier.select.floor import ConfidenceFloor
from simplifier.select.guards import Guards
from simplifier.stages import Stages


def build(files: ModelFiles) -> Stages:
    lexicon = load_lexicon()
    return assemble(
        files, lexicon, LearnedRanker(load_features(files, lexicon), load_scorer(files))
    )


def assemble(files: ModelFiles, lexicon: Lexicon, ranker: LearnedRanker) -> Stages:
    phrasebook = Phrasebook(lexicon)
    return Stages(
        identifier=PhraseIdentifier(load_identifier(files), phrasebook),
        generator=load_generator(files, lexicon),
        selector=load_guards(files, lexicon),
        ranker=ranker,
        check=ConfidenceFloor(),
        targets=phrasebook.targets,
    )


def load_senses(files: ModelFiles, lexicon: Lexicon) -> Senses:
    return Senses(lexicon, load_skipgram(files).words, load_word_difficulty(files).american)


def load_generator(files: ModelFiles, lexicon: Lexicon, training: bool = False) -> EncoderGenerator:
    others = LexiconGenerator(load_senses(files, lexicon)), LinkGenerator(load_own_rules(files))
    jury = Jury(load_precedents(files), training)
    return EncoderGenerator(load_encoder(), load_meanings(files), others, jury)


def load_guards(files: ModelFiles, lexicon: Lexicon) -> Guards:
    return Guards(load_wordnet(files), Phrasebook(lexicon), load_word_difficulty(files))


def load_features(files: ModelFiles, lexicon: Lexicon) -> Features:
    return Features(
        load_senses(files, lexicon),
        load_wordnet(files),
        load_meanings(files),
        load_word_difficulty(files),
        AddCos(load_skipgram(files)),
        load_neural_ranker(files),
    )
