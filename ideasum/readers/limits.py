"""How large input may be. Together, these keep reading under 2 GB of memory."""

from typing import NamedTuple

from ideasum.errors import InputError

_SPLIT = "Split it into smaller files."


class Limit(NamedTuple):
    most: int
    unit: str
    remedy: str = _SPLIT

    def check(self, amount: int, subject: str = "it") -> None:
        if amount > self.most:
            raise InputError(f"{subject} has more than {self.most:,} {self.unit}, which is the limit. {self.remedy}")


FILE_SIZE = Limit(100_000_000, "bytes")
UNPACKED_SIZE = Limit(300_000_000, "bytes when unpacked", "Export a shorter period.")
ROWS = Limit(500_000, "rows")
ANSWERS = Limit(500_000, "answers")
MESSAGES = Limit(500_000, "messages", "Export a shorter period.")
COLUMNS = Limit(5_000, "columns", "Delete the columns that are not needed.")
CELLS = Limit(10_000_000, "cells")
TEXT_LENGTH = Limit(100_000, "characters", "Shorten or remove it. For a long document, use `ideasum tldr`.")
JSON_VALUES = Limit(5_000_000, "JSON values")
JSON_DEPTH = Limit(64, "levels of nesting", "Save the feedback as a list of objects.")
