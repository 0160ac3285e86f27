"""The jobs that keep ideas and the summaries' ledgers up to date."""

from bot.context import Bot


def analyse_new_feedback(bot: Bot) -> None:
    bot.analyst.run()


def refresh_ledgers(bot: Bot) -> None:
    """Apart from analysis, which may be busy for minutes or run on another replica."""
    bot.summaries.refresh()
