"""The parts of a summary in reading order, for the formats that people read from top to bottom."""

from itertools import groupby
from typing import NamedTuple

from ideasum.printable import printable
from ideasum.summary.phrases import unlisted_line
from ideasum.summary.records import RankedIdea, Section, Summary, Theme

_THEMES = 5


class Chapter(NamedTuple):
    """The answers to one question of a survey, or all of other feedback."""

    question: str | None
    sections: dict[Section, list[tuple[int, RankedIdea]]]  # each idea with its number
    themes: list[Theme]
    unlisted: str = ""  # the last chapter says how many ideas the whole summary leaves out


def chapters(summary: Summary) -> list[Chapter]:
    found = []
    for question, ideas in groupby((idea for idea in summary.ideas if not idea.general), lambda idea: idea.question):
        sections = groupby(enumerate(ideas, 1), lambda numbered: numbered[1].section)
        themes = [theme for theme in summary.themes if theme.question == question][:_THEMES]
        found.append(Chapter(question, {section: list(numbered) for section, numbered in sections}, themes))
    return [*found[:-1], *(last._replace(unlisted=unlisted_line(summary)) for last in found[-1:])]


def one_line(text: str) -> str:
    return " ".join(printable(text).split())
