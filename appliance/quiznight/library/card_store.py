"""The imported cards, in `cards.sqlite`.

The file is never changed where it lies: `card_editing.py` changes a copy and renames it into place. So a
reader takes no lock, keeps the cards it opened with for as long as it likes, and needs no right to write.
Version 1 is read as it is, and upgraded by the next edit.
"""

import json
import os
import sqlite3
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from quiznight.cards import Card, CircleCategory, Kind, OtherCard, Question, WordCategory, fingerprint
from quiznight.errors import Problem
from quiznight.library.piles import Pile
from quiznight.words import _

if TYPE_CHECKING:
    from quiznight.library.near_duplicates import Likeness

FILE_NAME = "cards.sqlite"
VERSION = 2
ANY_TIER = "any"

SCHEMA = """
CREATE TABLE cards (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, difficulty TEXT NOT NULL, body TEXT NOT NULL, picture TEXT,
    first_key INTEGER NOT NULL, second_key INTEGER NOT NULL);
CREATE INDEX cards_by_tier ON cards (kind, difficulty, id);
CREATE INDEX cards_by_first_key ON cards (first_key);
CREATE INDEX cards_by_second_key ON cards (second_key);
CREATE TABLE members (
    deck TEXT NOT NULL, card TEXT NOT NULL, position INTEGER NOT NULL, PRIMARY KEY (card, deck)
) WITHOUT ROWID;
CREATE TABLE mends (old TEXT PRIMARY KEY, new TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX mends_by_new ON mends (new);
CREATE TABLE counts (kind TEXT PRIMARY KEY, cards INTEGER NOT NULL) WITHOUT ROWID;
PRAGMA user_version = 1;
"""

# Version 1 stored "medium" where a file gave no difficulty. A deck with no other is taken to have given none.
_GRADED_IN_VERSION_1 = """
SELECT card FROM members WHERE deck IN (
    SELECT deck FROM cards JOIN members ON card = id
    WHERE kind = 'question' AND difficulty IN ('easy', 'hard'))
"""
_UNGRADED = f"kind = 'question' AND id NOT IN ({_GRADED_IN_VERSION_1})"

TO_VERSION_2 = f"""
UPDATE cards SET difficulty = '{ANY_TIER}', body = json_set(body, '$.graded', json('false'))
WHERE {_UNGRADED};
CREATE TABLE piles (deck TEXT, kind TEXT, tier TEXT, subject TEXT, form TEXT, pictured INTEGER, ids TEXT);
CREATE TABLE imports (serial INTEGER PRIMARY KEY AUTOINCREMENT, deck TEXT NOT NULL UNIQUE);
PRAGMA user_version = 2;
"""

_PILES = """
SELECT deck, kind, {tier}, {subject}, {form}, {pictured}, group_concat(id, ' ')
FROM cards JOIN members ON card = id GROUP BY 1, 2, 3, 4, 5, 6
"""
_FROM_BODY = {
    "subject": "coalesce(json_extract(body, '$.category'), '')",
    "form": "coalesce(json_extract(body, '$.question.kind'), '')",
    "pictured": "picture IS NOT NULL",
}
_TIER_IN_VERSION_1 = f"CASE WHEN {_UNGRADED} THEN '{ANY_TIER}' ELSE difficulty END"
SORT_INTO_PILES = _PILES.format(tier="difficulty", **_FROM_BODY)

_CLASSES: dict[str, type[Card]] = {
    "question": Question,
    "words": WordCategory,
    "circle": CircleCategory,
    "other": OtherCard,
}
_CARD = "cards.id, kind, body, picture"


def encode(card: Card) -> str:
    fields = {
        name: value for name, value in msgspec.structs.asdict(card).items() if name not in ("id", "image")
    }
    if fields.get("graded"):
        del fields["graded"]  # so that a card of version 1 is seen to be unchanged
    return msgspec.json.encode(fields).decode()


class CardStore:
    """Every method raises Problem if the file turns out to be damaged."""

    def __init__(self, connection: sqlite3.Connection, data: Path) -> None:
        self.connection = connection
        self._data = data.absolute()
        self._lock = threading.Lock()
        [(self.version,)] = self.rows("PRAGMA user_version")

    def close(self) -> None:
        self.connection.close()

    def __del__(self) -> None:
        self.close()  # a shelf is simply dropped when a newer one is opened

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self.connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise damaged(self._data, error) from error

    def counts(self) -> dict[Kind, int]:
        return dict(self.rows("SELECT kind, cards FROM counts"))

    def piles(self) -> dict[Pile, list[str]]:
        rows = self.rows("SELECT * FROM piles") if self.version > 1 else self._piles_of_version_1()
        return {
            Pile(
                deck, True, kind, None if tier == ANY_TIER else tier, subject, form, bool(shown)
            ): ids.split()
            for deck, kind, tier, subject, form, shown, ids in rows
        }

    def _piles_of_version_1(self) -> list[Any]:
        try:
            return self.rows(_PILES.format(tier=_TIER_IN_VERSION_1, **_FROM_BODY))
        except Problem:  # one damaged card must not cost the rest, and the indexes know them all
            return self.rows(_PILES.format(tier=_TIER_IN_VERSION_1, subject="''", form="''", pictured="NULL"))

    def last_import(self) -> int:
        return int(self.rows("SELECT max(serial) FROM imports")[0][0] or 0) if self.version > 1 else 0

    def imported_after(self, serial: int) -> list[str]:
        query = "SELECT deck FROM imports WHERE serial > ? ORDER BY serial"
        return [name for (name,) in self.rows(query, serial)] if self.version > 1 else []

    def pictures(self) -> set[str]:
        return {name for (name,) in self.rows("SELECT picture FROM cards WHERE picture IS NOT NULL")}

    def card(self, identifier: str) -> Card | None:
        found = self.rows(f"SELECT {_CARD} FROM cards WHERE id = ?", identifier)
        return self._decode(*found[0]) if found else None

    def missing(self, ids: Iterable[str]) -> list[str]:
        query = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM cards)"
        return [identifier for (identifier,) in self.rows(query, _in_order(ids))]

    def starting_with(self, prefixes: Iterable[str]) -> dict[str, str]:
        """The id that begins with each prefix, where there is one."""
        query = (
            "SELECT value, cards.id FROM json_each(?) "
            "CROSS JOIN cards ON cards.id >= value AND cards.id < value || 'g'"
        )
        return dict(self.rows(query, _in_order(prefixes)))

    def mends(self, old_ids: Iterable[str]) -> dict[str, str]:
        query = "SELECT old, new FROM json_each(?) CROSS JOIN mends ON old = value"
        return dict(self.rows(query, _in_order(old_ids)))

    def alike(self, key: int) -> "list[Likeness]":
        from quiznight.library.near_duplicates import FAMILY, Likeness

        query = f"SELECT {_CARD} FROM cards WHERE first_key = ? OR second_key = ? LIMIT {FAMILY + 1}"
        cards = (self._decode(*row) for row in self.rows(query, key, key))
        return [Likeness.of(card.id, fingerprint(card)) for card in cards]

    def decks(self) -> dict[str, dict[Kind, int]]:
        query = "SELECT deck, kind, count(*) FROM members JOIN cards ON id = card GROUP BY 1, 2 ORDER BY 1"
        decks: dict[str, dict[Kind, int]] = {}
        for name, kind, count in self.rows(query):
            decks.setdefault(name, {})[kind] = count
        return decks

    def deck(self, name: str) -> list[Card]:
        query = f"SELECT {_CARD} FROM members JOIN cards ON id = card WHERE deck = ? ORDER BY position"
        return [self._decode(*row) for row in self.rows(query, name)]

    def _decode(self, identifier: str, kind: str, body: str, picture: str | None) -> Card:
        try:
            fields = json.loads(body) | {"id": identifier, "image": picture}
            card: Card = msgspec.convert(fields, _CLASSES[kind])
            return card
        except (ValueError, TypeError, KeyError, msgspec.ValidationError) as error:
            raise damaged(self._data, error) from error


def _in_order(ids: Iterable[str]) -> str:
    """For `json_each`: sorted, so that each page of an index is read once."""
    return json.dumps(sorted(ids))


def open_store(data: Path) -> CardStore | None:
    """The cards as they are now, or None if none was ever imported."""
    path = data.absolute() / FILE_NAME
    try:
        if not path.exists():
            return None
        connection = sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True, check_same_thread=False)
        if os.name == "nt":  # Windows cannot rename over a file that is open
            on_disk, connection = connection, sqlite3.connect(":memory:", check_same_thread=False)
            on_disk.backup(connection)
            on_disk.close()
    except (OSError, sqlite3.Error) as error:
        raise damaged(data, error) from error
    store = CardStore(connection, data)
    if store.version > VERSION:
        raise Problem(
            _("{file} was written by a newer Quiznight and is left as it is. Upgrade to use it", file=path)
        )
    # Cards are dealt at random, so a page is seldom read twice, and the usual 2 MB would fill over a night.
    store.rows("PRAGMA cache_size=-256")
    store.counts()
    return store


def damaged(data: Path, error: Exception) -> Problem:
    return Problem(
        _(
            "{file} cannot be read ({cause}). "
            "Restore it from a backup, or move it away and import the decks again",
            file=data / FILE_NAME,
            cause=error,
        )
    )
