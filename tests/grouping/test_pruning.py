from dataclasses import replace

import numpy as np
import pytest

from ideasum.grouping.pruning import prune
from ideasum.grouping.space import raw_vectors
from ideasum.records import Kind
from tests.condensing.groups import clauses_of


@pytest.mark.parametrize(("rest_of_text", "parted"), [(0.95, True), (-0.95, False)])
def test_a_bare_phrase_takes_the_side_of_the_text_that_it_is_in(rest_of_text, parted):
    complaints = [replace(clause, polarity=-0.9) for clause in clauses_of(["Not enough storage space"] * 4, prefix="a")]
    phrase, rest = clauses_of(["Storage space. The calendar opens on Mondays."], prefix="b")
    clauses = [*complaints, replace(phrase, kind=Kind.PROBLEM, polarity=0.0), replace(rest, polarity=rest_of_text)]
    *others, own, _ = prune(np.array([0, 0, 0, 0, 0, 1]), clauses, raw_vectors(clauses))
    assert others == [0] * 4
    assert (own != 0) == parted
