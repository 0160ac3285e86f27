"""The jobs that keep an idle service small."""

import ctypes
import gc
import sys

from bot.context import Bot


def stop_idle_workers(bot: Bot) -> None:
    bot.analyst.rest()
    bot.request_worker.rest()


def return_free_memory(_: Bot) -> None:
    """glibc keeps what each thread has freed, which after summaries of a large channel is hundreds of megabytes."""
    gc.collect()  # arrays are few but large, so the collector, which counts objects, seldom sees a reason to run
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
