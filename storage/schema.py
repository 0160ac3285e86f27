"""What all tables share. Each table is declared beside its queries."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from importlib import import_module
from pkgutil import iter_modules

from sqlalchemy import Column, Dialect, Double, Enum, ForeignKey, MetaData, String, TypeDecorator

import storage

# Named constraints are what lets a later migration alter them on SQLite.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

_EPOCH = datetime.fromtimestamp(0, UTC)


class Instant(TypeDecorator[datetime]):
    """A time with a zone, kept as Unix seconds because SQLite would drop the zone. It is read back in UTC."""

    impl = Double
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> float | None:
        return None if value is None else (value - _EPOCH).total_seconds()

    def process_result_value(self, value: float | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _EPOCH + timedelta(seconds=value)


def choice(members: type[StrEnum]) -> Enum:
    """An enumeration kept as its values in plain text, so that a new member needs no migration."""
    return Enum(members, native_enum=False, length=20, values_callable=lambda _: [member.value for member in members])


def channel_column(*, primary_key: bool = False) -> Column[str]:
    """A reference to a channel, which follows it when Slack gives it a new id."""
    channel = ForeignKey("channels.id", onupdate="CASCADE", ondelete="CASCADE")
    return Column("channel_id", String, channel, primary_key=primary_key, nullable=False)


def declared_schema() -> MetaData:
    """The metadata with the tables of every module in it."""
    for module in iter_modules(storage.__path__, "storage."):
        import_module(module.name)
    return metadata
