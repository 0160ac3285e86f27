"""Names made unique."""

from collections import Counter
from collections.abc import Sequence


def numbered(names: Sequence[str]) -> list[str]:
    """The names, with "#2" after the second use of one, "#3" after the third, and so on."""
    taken = set(names)
    uses: Counter[str] = Counter()
    unique = []
    for name in names:
        uses[name] += 1
        if uses[name] == 1:
            unique.append(name)
            continue
        while (candidate := f"{name}#{uses[name]}") in taken:
            uses[name] += 1
        taken.add(candidate)
        unique.append(candidate)
    return unique
