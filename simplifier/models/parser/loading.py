"""Choose a pipeline's parser. Neither parser's libraries are imported until it is asked for."""

from importlib import import_module

from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.base import Parser


def load_parser(files: ModelFiles, pipeline: str = "default") -> Parser:
    """Return the dependency parser for the default pipeline, and Stanza for the papers'."""
    module = "dependencies" if pipeline == "default" else "stanza"
    return import_module(f"simplifier.models.parser.{module}").load_parser(files)
