"""Writing beside the loop. A disk that fails gives a warning, and what was not written is tried again."""

import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from quiznight.night.effects import RenameInLeague
from quiznight.storage import folder, rows, schema
from quiznight.storage.rows import Entry, Snapshot
from quiznight.words import _

RETRY_SECONDS = 2.0
STALL_SECONDS = 10.0
NEWS_SECONDS = 30.0
# A disk that damages every new file would otherwise fill up with them.
MOST_RECOVERIES = 5
# Python keeps a trace of every blob that a connection has opened, for as long as the connection lives.
COMMITS_TO_A_CONNECTION = 250
_FULL_BYTES = 64 * 1024

Change = Entry | Snapshot | RenameInLeague


class Journal:
    def __init__(self, data: Path, on_change: Callable[[], None]) -> None:
        """`on_change` is called, from another thread, when a write changes `warning`."""
        self._writer, self._on_change = _Writer(data), on_change
        self._warning = ""
        self._writing_since: float | None = None
        self._waiting: list[Change] = []
        self._backup_wanted = self._closing = self._has_ended = False
        self._asked = self._tried = 0
        self._turn = threading.Condition()  # never held over the disk
        self._thread = threading.Thread(target=self._run, name="journal", daemon=True)
        self._thread.start()

    @property
    def warning(self) -> str:
        since = self._writing_since
        stalled = since is not None and time.monotonic() - since > STALL_SECONDS
        return _not_saved(_("the disk is not answering")) if stalled else self._warning

    def save(self, *changes: Change, backup: bool = False) -> None:
        """These reach the disk together or not at all."""
        with self._turn:
            self._waiting = _without_stale([*self._waiting, *changes])
            self._backup_wanted |= backup or any(isinstance(change, RenameInLeague) for change in changes)
            self._asked += 1
            self._turn.notify_all()

    def flush(self) -> None:
        """Wait until all that was saved is on the disk, or `warning` says that it is not."""
        with self._turn:
            if self._waiting:
                self.save()  # a disk that has failed is tried again now
            asked = self._asked
            self._turn.wait_for(lambda: self._tried >= asked or self._has_ended)

    def close(self) -> None:
        with self._turn:
            self._closing = True
            self._turn.notify_all()
        self._thread.join()

    def _run(self) -> None:
        closing_now = False
        while not closing_now:
            with self._turn:
                retry = RETRY_SECONDS if self._warning else None
                self._turn.wait_for(lambda: self._asked > self._tried or self._closing, retry)
                asked, closing_now, backup = self._asked, self._closing, self._backup_wanted
                batch, self._waiting, self._backup_wanted = self._waiting, [], False
            self._writing_since = time.monotonic()
            failure = self._writer.write(batch, backup) if batch else ""
            self._writing_since = None
            warning = failure or self._writer.news
            with self._turn:
                if failure:
                    self._waiting = _without_stale(batch + self._waiting)
                    self._backup_wanted |= backup
                changed, self._warning, self._tried = warning != self._warning, warning, asked
                self._has_ended = closing_now
                self._turn.notify_all()
            if changed:
                self._on_change()
        self._writer.disconnect()


class _Writer:
    """All that touches the disk."""

    def __init__(self, data: Path) -> None:
        self._data, self._path = data, data / schema.DATABASE
        self._db: sqlite3.Connection | None = None
        self._files: list[int] = []
        self._on_disk: rows.Written | None = None
        self._has_failed = False
        self._commits = self._recoveries = 0
        self._news, self._news_until = "", 0.0

    @property
    def news(self) -> str:
        """Of a trouble that has not stopped the night being saved."""
        return self._news if time.monotonic() < self._news_until else ""

    def write(self, batch: list[Change], backup: bool) -> str:
        """Returns a warning if the batch is not on the disk."""
        while True:
            try:
                self._commit(batch)
                if backup:
                    self._back_up()
                return ""
            except Exception as error:  # whatever it is, this thread must live to try again
                self._has_failed = True
                failure = _not_saved(self._cause(error))
                self.disconnect()
                if not (schema.is_damage(error) and self._recover()):
                    return failure

    def disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = self._on_disk = None

    def _commit(self, batch: list[Change]) -> None:
        # Writes to a file that has been deleted would succeed, and be lost.
        if self._db and self._files != self._files_now():
            self.disconnect()
        if self._db is None:
            self._db = folder.connect(self._data)
            if self._has_failed:
                # The disk may have been in no state for damage to be set aside when it was found.
                schema.check_whole(self._db)
                rows.check_readable(self._db)
        elif self._commits % COMMITS_TO_A_CONNECTION == 0:
            with closing(self._db):  # only once the new one is open, so that the log stays the same file
                self._db = folder.connect(self._data)
        self._commits += 1
        on_disk = self._on_disk
        with self._db as db:
            for change in batch:
                if isinstance(change, Entry):
                    rows.append(db, change)
                elif isinstance(change, Snapshot):
                    on_disk = rows.write(db, change, on_disk)
                else:
                    rows.rename_in_league(db, change.old, change.new)
        self._on_disk, self._files = on_disk, self._files_now()

    def _files_now(self) -> list[int]:
        return [path.stat().st_ino for path in (self._path, schema.log_of(self._path)) if path.exists()]

    def _back_up(self) -> None:
        # A connection of its own reads the disk and not the writer's cache, and so finds any damage.
        try:
            with closing(schema.connect_to_read(self._path)) as db:
                folder.copy_database(db, self._data / schema.BACKUP)
        except (sqlite3.Error, OSError) as error:
            if schema.is_damage(error):
                raise
            self._tell(
                _("The night is saved, but no backup could be made ({cause}).", cause=self._cause(error))
            )

    def _recover(self) -> bool:
        with suppress(OSError, sqlite3.Error, schema.Newer):
            if self._recoveries < MOST_RECOVERIES:
                self._tell(folder.recover(self._data))
                self._recoveries += 1
                return True
        return False

    def _tell(self, news: str) -> None:
        self._news, self._news_until = news, time.monotonic() + NEWS_SECONDS

    def _cause(self, error: Exception) -> str:
        """SQLite often says only that it could not open or write, so the disk is asked why."""
        text = str(getattr(error, "strerror", None) or error)
        with suppress(OSError):
            if "is full" in text or shutil.disk_usage(self._data).free < _FULL_BYTES:
                return _("the disk is full")
            if "readonly" in text or not os.access(self._data, os.W_OK):
                return _("the disk is read-only")
        return text


def _not_saved(cause: str) -> str:
    return _("The night is not being saved ({cause}). Play goes on.", cause=cause)


def _without_stale(changes: list[Change]) -> list[Change]:
    """Only each night's latest snapshot matters, which also bounds memory while the disk is out."""
    latest = {change.night.number: change for change in changes if isinstance(change, Snapshot)}
    return [c for c in changes if not isinstance(c, Snapshot) or latest[c.night.number] is c]
