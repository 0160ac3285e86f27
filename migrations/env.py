"""Run by Alembic: from `open_database`, which lends its connection, or from the `alembic` command."""

import os
from contextlib import ExitStack
from typing import Literal

from alembic import context

from storage.database import Database
from storage.schema import Instant, declared_schema


def _render(kind: str, item: object, _: object) -> str | Literal[False]:
    """Write a new migration in plain types, so that it does not change when the code does."""
    return "sa.Double()" if kind == "type" and isinstance(item, Instant) else False


with ExitStack() as stack:
    lent = context.config.attributes.get("connection")
    context.configure(
        connection=lent or stack.enter_context(Database(os.environ.get("DATABASE_URL")).write()),
        target_metadata=None if lent else declared_schema(),
        render_as_batch=True,
        render_item=_render,
    )
    with context.begin_transaction():
        context.run_migrations()
