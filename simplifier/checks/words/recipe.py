"""The default pipeline."""

from functools import lru_cache

from simplifier.checks.words.candidates.encoder import EncoderGenerator
from simplifier.checks.words.candidates.lexicon import LexiconGenerator
from simplifier.checks.words.candidates.links import LinkGenerator
from simplifier.checks.words.candidates.precedents import NeighbourVotes
from simplifier.checks.words.guards.floor import Shortlist
from simplifier.checks.words.guards.meaning import Guards
from simplifier.checks.words.identify.difficulty import load_identifier
from simplifier.checks.words.identify.phrases import Phrasebook, PhraseIdentifier
from simplifier.checks.words.identify.worth import WORTH_FILE, WorthFeatures, WorthIdentifier
from simplifier.checks.words.rank.confidence import CONFIDENCE_FILES, ConfidenceRanker
from simplifier.checks.words.rank.features import Features
from simplifier.checks.words.rank.learned import LearnedRanker, load_scorer
from simplifier.checks.words.senses import Senses
from simplifier.lexicon.plain_language import Lexicon, load_lexicon
from simplifier.models.difficulty import load_word_difficulty
from simplifier.models.encoder.runtime import load_encoder
from simplifier.models.estimator import Estimator
from simplifier.models.levels import load_levels
from simplifier.models.manifest import ModelFiles
from simplifier.models.meanings import load_meanings
from simplifier.models.precedents import load_precedents
from simplifier.models.rates import load_rates
from simplifier.models.rules import load_own_rules
from simplifier.models.vectors import load_skipgram
from simplifier.models.wordnet import load_wordnet
from simplifier.papers.kriz.addcos import AddCos
from simplifier.papers.nnls.neural import load_neural_ranker
from simplifier.stages import Stages

_shared_senses = lru_cache(maxsize=1)(Senses)


def build(files: ModelFiles) -> Stages:
    lexicon = load_lexicon()
    return assemble(files, lexicon, load_ranker(files, lexicon))


def assemble(files: ModelFiles, lexicon: Lexicon, ranker: LearnedRanker) -> Stages:
    """The stages that learned from real text stand on the identifier and the ranker."""
    rates, worth = load_rates(files), Estimator(files.path(WORTH_FILE))
    confidence = [Estimator(files.path(name)) for name in CONFIDENCE_FILES]
    features = load_worth_features(files, lexicon)
    return Stages(
        identifier=WorthIdentifier(load_hardness(files, lexicon), features, rates, worth),
        generator=load_generator(files, lexicon),
        selector=load_guards(files, lexicon),
        ranker=ConfidenceRanker(ranker, rates, confidence),
        check=Shortlist(),
        targets=Phrasebook(lexicon).targets,
        calibrated=True,
    )


def load_hardness(files: ModelFiles, lexicon: Lexicon) -> PhraseIdentifier:
    return PhraseIdentifier(load_identifier(files), Phrasebook(lexicon))


def load_worth_features(files: ModelFiles, lexicon: Lexicon) -> WorthFeatures:
    return WorthFeatures(load_word_difficulty(files), load_levels(files), lexicon)


def load_ranker(files: ModelFiles, lexicon: Lexicon) -> LearnedRanker:
    return LearnedRanker(load_features(files, lexicon), load_scorer(files))


def load_senses(files: ModelFiles, lexicon: Lexicon) -> Senses:
    return _shared_senses(lexicon, load_skipgram(files).words)


def load_generator(files: ModelFiles, lexicon: Lexicon, training: bool = False) -> EncoderGenerator:
    others = LexiconGenerator(load_senses(files, lexicon)), LinkGenerator(load_own_rules(files))
    neighbours = NeighbourVotes(load_precedents(files), training)
    return EncoderGenerator(load_encoder(), load_meanings(files), *others, neighbours)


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
