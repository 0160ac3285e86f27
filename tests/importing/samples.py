"""Made-up feedback, and ways to see what became of it."""

import csv
import io

from storage import feedback, ideas

SLOW = [
    "The search is too slow",
    "Search is really slow today",
    "The search is very slow for me",
    "Search is so slow in our workspace",
    "The search page is painfully slow",
]
CRASH = [
    "The app crashes when I open it",
    "The app keeps crashing on my phone",
    "The app crashes all the time",
    "Your app crashes at start",
    "The app crashed again this morning",
]


def table(**columns):
    text = io.StringIO()
    csv.writer(text).writerows([columns, *zip(*columns.values(), strict=True)])
    return text.getvalue().encode()


def dated(texts):
    return table(date=[f"2026-06-{20 + day}" for day in range(len(texts))], feedback=texts)


def held(database, channel):
    with database.read() as connection:
        return sorted(entry.feedback.text for entry in feedback.entries(connection, channel))


def statements(database, channel):
    with database.read() as connection:
        return [idea.statement.lower() for idea in ideas.every(connection, channel)]
