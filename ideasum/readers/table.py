"""A table: what CSV, spreadsheets and JSON all become."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ideasum.readers.cells import is_placeholder

UNNAMED = "column {}"
_SAMPLE = 1_000


@dataclass(frozen=True, eq=False)
class Column:
    name: str  # unique in its table
    cells: Sequence[str]
    code: str | None = None  # a survey tool's short name for it, such as "Q2"
    open_ended: bool = False  # the survey tool says so

    @cached_property
    def sample(self) -> list[str]:
        return sample_of(self.cells)


Table = Sequence[Column]


def sample_of(cells: Iterable[str]) -> list[str]:
    """Values from all along a column, without blanks and placeholders."""
    filled = [cell for cell in cells if cell]
    return [cell for cell in filled[:: len(filled) // _SAMPLE + 1] if not is_placeholder(cell)]
