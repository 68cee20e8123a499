"""The default pipeline."""

from simplifier.generate.encoder import EncoderGenerator
from simplifier.generate.lexicon import LexiconGenerator
from simplifier.generate.links import LinkGenerator
from simplifier.identify.difficulty import load_identifier
from simplifier.identify.phrases import Phrasebook, PhraseIdentifier
from simplifier.rank.addcos import AddCos
from simplifier.rank.features import Features
from simplifier.rank.learned import LearnedRanker, Scorer, load_scorer
from simplifier.rank.neural import load_neural_ranker
from simplifier.resources.encoder import load_encoder
from simplifier.resources.lexicon import Lexicon, load_lexicon
from simplifier.resources.manifest import ModelFiles
from simplifier.resources.meanings import load_meanings
from simplifier.resources.rules import load_own_rules
from simplifier.resources.vectors import load_skipgram
from simplifier.resources.wordnet import load_wordnet
from simplifier.select.floor import ConfidenceFloor
from simplifier.select.guards import Guards
from simplifier.stages import Stages


def build(files: ModelFiles) -> Stages:
    lexicon = load_lexicon()
    return assemble(files, lexicon, load_features(files, lexicon), load_scorer(files))


def assemble(files: ModelFiles, lexicon: Lexicon, features: Features, scorer: Scorer) -> Stages:
    phrasebook = Phrasebook(lexicon)
    return Stages(
        identifier=PhraseIdentifier(load_identifier(files), phrasebook),
        generator=load_generator(files, lexicon),
        selector=Guards(load_wordnet(files), phrasebook),
        ranker=LearnedRanker(features, scorer),
        check=ConfidenceFloor(),
        targets=phrasebook.targets,
    )


def load_generator(files: ModelFiles, lexicon: Lexicon) -> EncoderGenerator:
    listed = LexiconGenerator(lexicon, load_skipgram(files).words)
    linked = LinkGenerator(load_own_rules(files))
    return EncoderGenerator(load_encoder(), load_meanings(files), (listed, linked))


def load_features(files: ModelFiles, lexicon: Lexicon) -> Features:
    addcos, neural = AddCos(load_skipgram(files)), load_neural_ranker(files)
    return Features(lexicon, load_wordnet(files), load_meanings(files), addcos, neural)
