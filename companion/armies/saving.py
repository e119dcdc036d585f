"""An army as the library keeps it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from companion.armies.data_set import CREDIT, LINK
from companion.armies.profiles import Profile, may_join
from companion.table.game import Upload
from companion.table.slots import LONGEST_NAME

UPLOAD = Upload(
    "BattleScribe, New Recruit, text or a spreadsheet",
    sample="Warboss\n20 Boyz\nTrukk",
    credit=(CREDIT, LINK),
)
KIND = "army"

_JSON = TypeAdapter(list[Profile])


def dump(army: Sequence[Profile]) -> str:
    return _JSON.dump_json(list(army)).decode()


def load(content: str) -> list[Profile]:
    return _JSON.validate_json(content)


def name_from(*candidates: str | None) -> str:
    """The first that says anything, cut to a length that can be said."""
    for candidate in candidates:
        parts = re.findall(r"[^\W_]+", re.sub("['\u2019]", "", (candidate or "").casefold()))[:3]
        if parts and parts != ["new", "roster"]:
            return " ".join(parts)[:LONGEST_NAME].strip()
    return "imported"


def whole(army: Sequence[Profile]) -> list[Profile]:
    """Without any tie to a transport or a unit that is not in it."""
    carriers, hosts = (
        [p.name for p in army if p.transport],
        {p.name: p for p in army if not p.joins},
    )
    return [
        replace(
            p,
            rides_in=p.rides_in if p.rides_in in carriers else None,
            joins=p.joins if p.joins in hosts and may_join(p, hosts[p.joins]) else None,
        )
        for p in army
    ]
