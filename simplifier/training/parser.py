"""Train the default pipeline's tagger and dependency parser on the English Web Treebank."""

import json
from pathlib import Path

import numpy as np
import onnx

from simplifier.models.encoder.runtime import load_encoder
from simplifier.models.manifest import record_part
from simplifier.models.parser.dependencies import HEAD_FILE, DependencyParser
from simplifier.text.readability import LONG_SENTENCE
from simplifier.training.parser_examples import encode, read_trees
from simplifier.training.parser_network import Head, export, fit


def train_dependencies(data: Path, model: Path) -> dict[str, float]:
    examples = encode(list(read_trees(data, "train")), load_encoder())
    tags = sorted({tag for example in examples for tag in example.tree.tags})
    relations = sorted({relation for example in examples for relation in example.tree.relations})
    return save(fit(examples, tags, relations), tags, relations, data, model)


def save(
    head: Head, tags: list[tuple[str, str]], relations: list[str], data: Path, model: Path
) -> dict[str, float]:
    """Write the head into ``model`` with its labels, and score that file."""
    file = model / HEAD_FILE
    export(head, file)
    graph = onnx.load(file)
    onnx.helper.set_model_props(
        graph, {"tags": json.dumps(tags), "relations": json.dumps(relations)}
    )
    onnx.save(graph, file)
    parser = DependencyParser(load_encoder(), file)
    scores = {
        f"{split}_{name}": value
        for split in ("dev", "test")
        for name, value in score(parser, data, split).items()
    }
    record_part(model, "dependencies", [HEAD_FILE], ["ud_ewt"], scores)
    return scores


def score(parser: DependencyParser, data: Path, split: str) -> dict[str, float]:
    """Accuracies given the treebank's tokens, punctuation included.

    ``las`` leaves out relations' subtypes, as the CoNLL 2018 shared task does.
    """
    trees = list(read_trees(data, split))
    rows = []
    for number, parse in parser.analyse([tree.words for tree in trees]):
        tree = trees[number]
        long = sum(pos != "PUNCT" for pos, _ in tree.tags) > LONG_SENTENCE
        for at, (pos, tag) in enumerate(parse.tags):
            found, gold = parse.relations[at], tree.relations[at]
            attached = parse.heads[at] + 1 == tree.heads[at]
            labelled = attached and found.partition(":")[0] == gold.partition(":")[0]
            tagged = pos == tree.tags[at][0], tag == tree.tags[at][1]
            rows.append((long, *tagged, attached, labelled, attached and found == gold))
    in_long, *right = np.array(rows).T
    columns = dict(zip(("upos", "xpos", "uas", "las", "las_subtypes"), right, strict=True))
    columns["las_long"] = columns["las"][in_long]
    return {name: float(column.mean()) for name, column in columns.items()}
