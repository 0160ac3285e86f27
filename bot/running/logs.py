"""The service's log, which holds no feedback and no token."""

import logging
from typing import Any

from bot.failures import describe

# Below these levels, the libraries log whole payloads, or note each run that a long job overlaps.
_LEVELS = {"bot": logging.INFO, "apscheduler": logging.ERROR, "waitress.queue": logging.ERROR}


class _Formatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        return describe(ei[1])


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for name, level in _LEVELS.items():
        logging.getLogger(name).setLevel(level)
