"""Made-up feedback, and short ways to run it through the real pipeline."""

from functools import cache

from ideasum.analysis import analyse
from ideasum.catalogue.memory import MemoryArchive
from ideasum.catalogue.records import Catalogue
from ideasum.catalogue.updating import update
from ideasum.records import Feedback

EXPORT = (
    "The PDF export takes forever",
    "Exporting to PDF is painfully slow",
    "PDF export is really slow",
    "It takes minutes to export a PDF",
    "The export to PDF is too slow",
    "Slow PDF exports are holding me up",
)
DARK_MODE = (
    "Please add a dark mode",
    "I would love a dark mode",
    "We need a dark theme",
    "Could you add a dark mode?",
    "A dark mode would be great",
    "I wish there was a dark mode",
)
PASSWORD = (
    "The password reset email never arrives",
    "I never get the email to reset my password",
    "No password reset email came",
    "The reset password email isn't arriving",
    "Still no email for resetting my password",
)
UNRELATED = (
    "My parcel was left in the rain",
    "The lift on the third floor is noisy",
    "Tuesday's webinar ran late",
    "Your logo looks like a squashed frog",
    "The invoice shows the wrong VAT number",
    "Parking near the office is expensive",
)


@cache
def clauses_of(name, texts):
    feedback = [Feedback(f"{name}{number}", text) for number, text in enumerate(texts)]
    return [clause for analysis in analyse(feedback) for clause in analysis.clauses]


class Channel:
    """A catalogue and its archive, updated as the bot's job does it."""

    def __init__(self, *clauses):
        self.catalogue, self.archive = Catalogue(), MemoryArchive()
        self.add(*clauses)

    def add(self, *batches, shrunk=()):
        added = [clause for batch in batches for clause in batch]
        return self.apply(update(self.catalogue, added, self.archive, shrunk), added)

    def apply(self, result, added=()):
        self.archive.apply(added, result)
        self.catalogue = result.catalogue
        return result

    def idea_of(self, feedback_id):
        ids = {p.idea_id for clause, p in self.archive.everything() if clause.feedback_id == feedback_id}
        return next((idea for idea in self.catalogue.ideas if idea.id in ids), None)

    def members(self, idea):
        return {clause.feedback_id for clause in self.archive.members(idea.id)}
