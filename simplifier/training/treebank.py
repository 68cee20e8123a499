"""Train the compact Stanza tokenizer and tagger on the English Web Treebank."""

import tempfile
from contextlib import chdir
from pathlib import Path

import torch
from stanza.models import tagger, tokenizer
from stanza.models.common.doc import Document
from stanza.utils.conll import CoNLL

from simplifier.models.manifest import record_part
from simplifier.models.parser.stanza import (
    TAGGER_FILE,
    TOKENIZER_FILE,
    StanzaParser,
    compact_parser,
)

SHARED_OPTIONS = "--lang en --shorthand en_ewt --save_dir . --seed 1234"
TOKENIZER_OPTIONS = """
    --txt_file train.txt --label_file train.labels --dev_txt_file dev.txt
    --dev_label_file dev.labels --conll_file predicted.conllu --no_use_mwt --mwt_json_file mwt.json
    --hidden_dim 48 --emb_dim 24 --max_seqlen 200 --lr0 0.005 --dropout 0.1 --unit_dropout 0.05
    --feat_unit_dropout 0.05 --steps 3000 --eval_steps 500 --report_steps 250
"""
TAGGER_OPTIONS = """
    --train_file train.conllu --eval_file dev.conllu --no_pretrain --hidden_dim 100 --num_layers 1
    --char_hidden_dim 64 --char_emb_dim 32 --transformed_dim 64 --word_emb_dim 64
    --deep_biaff_hidden_dim 64 --composite_deep_biaff_hidden_dim 16 --share_hid --batch_size 64
    --dropout 0.25 --word_dropout 0.1 --word_cutoff 2 --max_steps 5000 --eval_interval 500
    --fix_eval_interval --log_step 250 --no_feature_confusion
"""


def train_parser(data: Path, model: Path) -> dict[str, float]:
    """Write both Stanza models into ``model`` and score the tagger on the test set."""
    data, model = data.resolve(), model.resolve()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        for split in ("train", "dev"):
            treebank = _read(data, split)
            _write_characters(treebank, split)
            _write_tags(treebank, split)
        Path("mwt.json").write_text("[]")
        tokenizer.main(f"{SHARED_OPTIONS} {TOKENIZER_OPTIONS} --save_name tokenizer.pt".split())
        _copy_weights(Path("tokenizer.pt"), model / TOKENIZER_FILE)
        tagger.main(f"{SHARED_OPTIONS} {TAGGER_OPTIONS} --save_name tagger.pt".split())
        _copy_weights(Path("tagger.pt"), model / TAGGER_FILE)
    scores = score_tagger(compact_parser(model / TOKENIZER_FILE, model / TAGGER_FILE), data)
    record_part(model, "parser", [TOKENIZER_FILE, TAGGER_FILE], ["ud_ewt"], scores)
    return scores


def score_tagger(parser: StanzaParser, data: Path) -> dict[str, float]:
    """Return the tagging accuracy on the test set, given its own tokens."""
    gold = [sentence.words for sentence in _read(data, "test").sentences]
    predicted = parser.tag([[word.text for word in words] for words in gold])
    pairs = [
        pair
        for words, tags in zip(gold, predicted, strict=True)
        for pair in zip(words, tags, strict=True)
    ]
    return {
        "upos": sum(word.upos == pos for word, (pos, _) in pairs) / len(pairs),
        "xpos": sum(word.xpos == tag for word, (_, tag) in pairs) / len(pairs),
    }


def _read(data: Path, split: str) -> Document:
    return CoNLL.conll2doc(str(data / "ud_ewt" / f"en_ewt-ud-{split}.conllu"))


def _write_characters(treebank: Document, split: str) -> None:
    """Write raw text with a label a character: 1 ends a word and 2 a sentence.

    Contractions are labelled as their parts, so no model for multi-word tokens is needed.
    """
    text = labels = ""
    for sentence in treebank.sentences:
        if text:
            new = any(line.startswith(("# newpar", "# newdoc")) for line in sentence.comments)
            text += "\n\n" if new else " "
            labels += "\n\n" if new else "0"
        marks, position = ["0"] * len(sentence.text), 0
        for word in sentence.words:
            if (found := sentence.text.find(word.text, position)) >= 0:
                position = found + len(word.text)
                marks[position - 1] = "1"
        text += sentence.text
        labels += "".join(marks[:-1]) + "2"
    Path(f"{split}.txt").write_text(text, encoding="utf-8")
    Path(f"{split}.labels").write_text(labels, encoding="utf-8")


def _write_tags(treebank: Document, split: str) -> None:
    """Write the treebank without morphological features, which cost time and are never read."""
    for word in treebank.iter_words():
        word.feats = None
    CoNLL.write_doc2conll(treebank, f"{split}.conllu")


def _copy_weights(source: Path, destination: Path) -> None:
    """Copy a checkpoint, proving that it loads without running code."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    torch.save(torch.load(source, weights_only=True), destination)
