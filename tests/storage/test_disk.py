"""A disk that is slow, full or read-only."""

import threading
from contextlib import contextmanager, nullcontext

import pytest

from quiznight.controls import Press, parse_control
from quiznight.storage import folder, journal, rows, schema
from tests.rig import Quiz
from tests.storage.evenings import contents, eventually, league, play_night, sql
from tests.storage.process import Drive, linux_only

GAME = ("--game", "millionaire", "--teams", 3, "--host", "fixed", "--seed", 1)


def stored(data):
    with folder.records(data) as db:
        return rows.unfinished(db)


def locked(drive):
    return [team["number"] for team in drive.reply["board"]["teams"] if team["locked"]]


def is_warned(drive):
    return any("not being saved" in warning for warning in drive.line("state")["warnings"])


@contextmanager
def read_only(data):
    paths = [data, *data.iterdir()]
    for path in paths:
        path.chmod(0o555)
    try:
        yield
    finally:
        for path in filter(lambda path: path.exists(), paths):
            path.chmod(0o755)


def test_the_journal_writes_ahead_and_syncs_every_commit(tmp_path, monkeypatch):
    write, in_force = rows.write, set()

    def spy(db, *snapshots):
        in_force.add(tuple(db.execute(f"PRAGMA {p}").fetchone()[0] for p in ("journal_mode", "synchronous")))
        return write(db, *snapshots)

    monkeypatch.setattr(rows, "write", spy)
    with Quiz(game="millionaire", data=tmp_path) as quiz:
        quiz.question(right=[1, 2])
    assert in_force == {("wal", 2)}
    actions = [
        action.split()[0] for (action,) in sql(tmp_path / schema.DATABASE, "SELECT action FROM journal")
    ]
    assert actions[0] == "start"
    assert len(actions) == 6  # the start, the question, two answers, and two steps to the result


def test_nothing_is_lost_as_the_journal_changes_its_connection(tmp_path, monkeypatch):
    write, used = rows.write, set()
    monkeypatch.setattr(rows, "write", lambda db, *snapshots: used.add(db) or write(db, *snapshots))
    monkeypatch.setattr(journal, "COMMITS_TO_A_CONNECTION", 2)
    with Quiz(game="millionaire", data=tmp_path) as quiz:
        for button in ("host.next", "1.a", "2.b", "host.next", "host.next"):
            quiz.press(button)
            quiz.appliance.journal.flush()
            assert stored(tmp_path).night == quiz.session.night
        assert not quiz.appliance.journal.warning
    assert len(used) >= 3
    assert sql(tmp_path / schema.DATABASE, "SELECT count(*) FROM journal") == [(6,)]


def test_the_clock_is_saved_while_a_countdown_runs_with_no_press(tmp_path):
    with Quiz(game="pyramid", data=tmp_path) as quiz:
        quiz.press("host.d")
        quiz.press("begin")
        began = quiz.clock.now
        while quiz.clock.now < began + 10:
            # The loop sleeps until then, and the power may go just before it wakes.
            quiz.clock.now = quiz.appliance.next_due()
            assert quiz.session.watch.at(quiz.clock.now) - stored(tmp_path).clock < 1
            quiz.settle()
            quiz.appliance.journal.flush()


def test_a_stalled_disk_holds_up_no_press_and_gives_a_warning(tmp_path, monkeypatch):
    write, stalled, mended = rows.write, threading.Event(), threading.Event()

    def stall(*arguments):
        stalled.set()
        assert mended.wait(60)
        return write(*arguments)

    with Quiz(3, game="millionaire", fixed_host=True, data=tmp_path) as quiz:
        quiz.next()
        monkeypatch.setattr(rows, "write", stall)
        monkeypatch.setattr(journal, "STALL_SECONDS", 0)
        for control in ("1.a", "2.b", "3.c"):
            quiz.clock.now += 1
            quiz.appliance.post(Press(parse_control(control), quiz.clock.now))
            quiz.settle()
            assert stalled.wait(60)
        assert all(team.locked for team in quiz.screen.teams)
        assert "not answering" in quiz.room.warnings[0]
        assert stored(tmp_path).night.play.game.current.answers == {}
        mended.set()
        quiz.line("state")
        assert stored(tmp_path).night == quiz.session.night


@linux_only
def test_a_disk_that_fills_in_mid_night_warns_and_catches_up_with_no_press(tmp_path):
    with Drive(tmp_path, *GAME) as drive:
        drive.press("host.next", "1.a")
        drive.limit_files_to(0)
        drive.press("2.b", "3.fifty")
        assert is_warned(drive)
        assert locked(drive) == [1, 2]
        told = drive.reply["private"]
        drive.limit_files_to(None)
        eventually(lambda: len(stored(tmp_path).night.play.game.current.answers) == 2)
        assert not is_warned(drive)
    with Drive(tmp_path) as drive:
        assert (locked(drive), drive.reply["private"]) == ([1, 2], told)


@linux_only
@pytest.mark.parametrize("ending", [Drive.kill, Drive.finish])
@pytest.mark.parametrize("trouble", ["full", "read-only"])
def test_a_night_resumes_from_a_disk_that_takes_no_writes_and_catches_up(tmp_path, ending, trouble):
    with Drive(tmp_path, *GAME) as drive:
        drive.press("host.next", "1.a")
        ending(drive)
    with read_only(tmp_path) if trouble == "read-only" else nullcontext():
        drive = Drive(tmp_path, largest_file=0 if trouble == "full" else None)
        assert locked(drive) == [1]
        drive.press("host.pause", "2.b")
        assert is_warned(drive)
        assert trouble == "full" or "read-only" in drive.reply["warnings"][0]
    with drive:
        drive.limit_files_to(None)
        drive.press("3.c")
        assert not is_warned(drive)
    with Drive(tmp_path) as drive:
        assert locked(drive) == [1, 2, 3]
    assert not list(tmp_path.glob("*damaged*"))


@linux_only
def test_a_disk_that_turns_read_only_in_mid_night(tmp_path):
    with Drive(tmp_path, *GAME) as drive:
        drive.press("host.next", "1.a")
        # As when Linux remounts a failing card: a write to an open file fails, and so does opening it again.
        drive.limit_files_to(0)
        with read_only(tmp_path):
            drive.press("2.b")
            drive.limit_files_to(None)
            drive.press("3.c")
            assert drive.reply["warnings"] == [
                "The night is not being saved (the disk is read-only). Play goes on."
            ]
        drive.press("host.next")
        assert not is_warned(drive)
    with Drive(tmp_path) as drive:
        assert [team["answer"] for team in drive.reply["board"]["teams"]] == ["a", "b", "c"]


@linux_only
def test_a_first_night_plays_where_its_folder_cannot_be_made(tmp_path):
    with read_only(tmp_path):
        drive = Drive(tmp_path / "data", *GAME)
        drive.press("host.next", "1.a")
        assert is_warned(drive)
    with drive:
        assert not is_warned(drive)
        drive.press("2.a")
    assert len(stored(tmp_path / "data").night.play.game.current.answers) == 2


@linux_only
@pytest.mark.parametrize("trouble", ["full", "read-only"])
def test_damage_on_a_disk_that_takes_no_writes_keeps_the_league(tmp_path, capsys, trouble):
    play_night(tmp_path, ["Owls", "Larks"])
    (tmp_path / schema.DATABASE).write_bytes(b"rubbish" * 1000)
    with read_only(tmp_path) if trouble == "read-only" else nullcontext():
        drive = Drive(tmp_path, *GAME, largest_file=0 if trouble == "full" else None)
        assert "The backup from the last game is in use" in drive.reply["notice"]
        drive.press("host.next")
        assert is_warned(drive)
    with drive:
        drive.limit_files_to(None)
        drive.press("1.a")
        assert not is_warned(drive)
    assert league(capsys, tmp_path) == [("Owls", 10), ("Larks", 8)]
    assert stored(tmp_path).night.number == 2
    assert b"rubbish" * 1000 in contents(tmp_path).values()


def test_a_backup_that_cannot_be_made_is_reported_and_leaves_the_last_one(tmp_path):
    play_night(tmp_path, ["Owls", "Larks"])
    last = (tmp_path / schema.BACKUP).read_bytes()
    (tmp_path / f"{schema.BACKUP}.partial").mkdir()
    with Quiz(game="millionaire", data=tmp_path) as quiz:
        quiz.menu("End this game", "Yes")
        assert "no backup could be made" in quiz.reply["warnings"][0]
    assert (tmp_path / schema.BACKUP).read_bytes() == last


def test_a_press_late_in_a_game_writes_little_and_resumes_whole(tmp_path):
    def stored():
        quiz.appliance.journal.flush()
        return sql(tmp_path / schema.DATABASE, "SELECT state FROM snapshots")[0][0]

    with Quiz(12, game="millionaire", fixed_host=True, data=tmp_path) as quiz:
        rewritten = 0
        for _ in range(8):
            quiz.next()
            for team in range(1, 13):
                before = stored()
                quiz.answer(wrong=[team])
                rewritten += stored()[: -rows.ROOM_FOR_AMENDMENTS] != before[: -rows.ROOM_FOR_AMENDMENTS]
            quiz.reveal()
        night = quiz.session.night
    assert rewritten <= 4
    with folder.records(tmp_path) as db:
        assert rows.unfinished(db).night == night
