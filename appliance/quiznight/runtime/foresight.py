"""While the board is at rest, drawing ahead what the likeliest presses would show, and the next slide.

The night is pure, so trying a press changes nothing: its session and its effects are thrown away.
"""

from collections.abc import Iterator
from functools import partial

from quiznight.board.window import Window
from quiznight.controls import HOST, Control, Press
from quiznight.night import events
from quiznight.night.present.room import room_view
from quiznight.night.session import Session
from quiznight.runtime.supplier import Supplier
from quiznight.views.room import RoomView, for_host

# With less time than this before the next frame, something on the board is moving.
_REST_SECONDS = 0.03
# Far enough ahead that a press is not taken for the second half of a double one.
_AHEAD_SECONDS = 0.5
_UNLIKELY = ("undo", "menu", "pause")


def likely_views(session: Session, room: RoomView, supplier: Supplier, now: float) -> Iterator[RoomView]:
    """For each prompt, the view after its first button, on the first box that may press it."""
    soon = now + _AHEAD_SECONDS
    is_run_by_itself = session.waiting is not None and session.play.stage != "lobby"
    for prompt in (for_host("next", ""), *room.prompts) if is_run_by_itself else room.prompts:
        if prompt.buttons[0] in _UNLIKELY:
            continue
        boxes = (HOST,) if prompt.who == "host" else (prompt.box,) if prompt.box else room.keyboard_boxes
        presses = (Press(Control(box, prompt.buttons[0]), soon) for box in boxes)
        tries = (supplier.run(partial(events.handle, event=press, now=soon), session) for press in presses)
        if after := next((tried for tried in tries if not tried.refused), None):
            yield room_view(after)


class Foresight:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._room: RoomView | None = None
        self._slide_at: float | None = None  # the turn that has been prepared for
        self._steps: Iterator[float] = iter(())

    def step(self, session: Session, room: RoomView, supplier: Supplier, now: float, spare: float) -> float:
        """Do a little, if the loop has `spare` seconds to sleep. Returns how long it should sleep."""
        if spare <= _REST_SECONDS:
            return spare
        if room is not self._room:
            self._room, self._steps = room, self._window.prepare(likely_views(session, room, supplier, now))
            self._slide_at = None
            return _REST_SECONDS  # the journal, the boxes and the phones have their turn first
        pause = next(self._steps, None)
        if pause is None and self._slide_at != self._window.next_slide_at:
            self._slide_at, self._steps = self._window.next_slide_at, self._window.prepare_slide()
            pause = next(self._steps, None)
        return spare if pause is None else pause
