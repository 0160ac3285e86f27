"""The jobs that keep an idle service small."""

import ctypes
import gc
import sys
import time

from bot.context import Bot

_WATCHING = 0.05  # seconds
_BUSY_SHARE = 0.03  # of a core


def stop_idle_workers(bot: Bot) -> None:
    bot.analyst.rest()
    bot.request_worker.rest()


def return_free_memory(bot: Bot) -> None:
    """glibc keeps what each thread has freed, which after summaries of a large channel is hundreds of megabytes."""
    before = time.process_time()
    bot.stopping.wait(_WATCHING)
    if time.process_time() - before > _BUSY_SHARE * _WATCHING:  # what follows holds up every thread
        return
    gc.collect()  # arrays are few but large, so the collector, which counts objects, seldom sees a reason to run
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
