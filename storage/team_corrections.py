"""Who people have said is, or is not, on a channel's team. This overrules what is inferred."""

from sqlalchemy import Boolean, Column, Connection, String, Table, select

from storage.database import upsert
from storage.schema import channel_column, metadata

table = Table(
    "team_corrections",
    metadata,
    channel_column(primary_key=True),
    Column("user_id", String, primary_key=True),
    Column("in_team", Boolean, nullable=False),
)


def get(connection: Connection, channel_id: str) -> dict[str, bool]:
    rows = connection.execute(select(table).where(table.c.channel_id == channel_id))
    return {row.user_id: row.in_team for row in rows}


def put(connection: Connection, channel_id: str, user_id: str, in_team: bool) -> None:
    insert = upsert(connection, table).values(channel_id=channel_id, user_id=user_id, in_team=in_team)
    keys = ["channel_id", "user_id"]
    connection.execute(insert.on_conflict_do_update(index_elements=keys, set_={"in_team": in_team}))
