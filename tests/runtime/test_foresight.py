"""What is drawn ahead while the board is at rest."""

from contextlib import closing

import pytest

from quiznight.board import stage
from quiznight.board.window import Window
from quiznight.runtime.foresight import Foresight
from quiznight.settings.venue import VenueSettings
from tests.rig import Quiz

TEAMS = [f"Table {number}" for number in range(1, 33)]


@pytest.fixture
def drawn(monkeypatch):
    """The sprites of each piece, as it is drawn."""
    found, flattened = [], stage.flattened
    monkeypatch.setattr(stage, "flattened", lambda *given: found.append(given[0]) or flattened(*given))
    return found


def rest(quiz, window, foresight):
    window.show(quiz.room, quiz.clock.now)
    while foresight.step(quiz.session, quiz.room, quiz.appliance.supplier, quiz.clock.now, spare=1) < 1:
        pass


def test_each_slide_is_drawn_before_its_turn_and_so_is_the_next_question(drawn):
    with (
        Quiz(TEAMS, game="millionaire", fixed_host=True) as quiz,
        closing(Window(VenueSettings(), (640, 360), quiz.clock)) as window,
    ):
        quiz.question(right=range(1, 10), wrong=range(10, 33))
        foresight = Foresight(window)
        for _ in range(2):  # the teams come on, and then their tokens move
            rest(quiz, window, foresight)
            assert drawn
            drawn.clear()
            quiz.clock.now = window.next_slide_at
            window.show(quiz.room, quiz.clock.now)
            assert not drawn
        quiz.press("host.next")
        window.show(quiz.room, quiz.clock.now)
        assert not any(quiz.room.screen.question in repr(sprites) for sprites in drawn)
