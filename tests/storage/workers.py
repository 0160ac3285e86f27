from concurrent.futures import Future

from ideasum.workers import Workers


class InlineWorkers(Workers):
    """Does the real work in this process, so that the models load once for all tests."""

    def __init__(self, **options):
        super().__init__(1, **options)

    def submit(self, function, *arguments):
        future = Future()
        try:
            future.set_result(function(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future
