"""The spaCy pipeline, loaded once in each process."""

from functools import cache
from typing import TYPE_CHECKING

from ideasum.models import parser_folder

if TYPE_CHECKING:
    from spacy.language import Language


@cache
def parser() -> "Language":
    import spacy

    return spacy.load(parser_folder(), exclude=["ner", "senter"])
