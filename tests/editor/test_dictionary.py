from lemminflect import Inflections, Lemmatizer
from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec

from editor.glossary.dictionary import Table


def test_the_compact_tables_are_in_use_and_say_what_the_librarys_own_do():
    for table, codec in (
        (Lemmatizer()._getLemmaDict(), LemmaLUCodec),
        (Inflections()._getInflDict(), InflectionLUCodec),
    ):
        assert isinstance(table, Table)
        for word, entry in codec.load(table.file).items():
            assert list(table.get(word).items()) == list(entry.items()), word
        assert [table.get(word) for word in ("", "blorf", "cat,noun")] == [None] * 3
