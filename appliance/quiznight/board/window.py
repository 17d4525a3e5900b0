"""The board on a real screen, with its keyboard, mouse and loudspeaker."""

import contextlib
import math
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pygame

from quiznight.board import display, keys, mouse, sleep
from quiznight.board.art.lettering import Text
from quiznight.board.art.pictures import with_usable_logo
from quiznight.board.art.scenery import Badge
from quiznight.board.clips.player import ClipPlayer
from quiznight.board.clips.screen import VIDEO, room_for_video
from quiznight.board.consoles import Consoles
from quiznight.board.display import NoDisplay as NoDisplay
from quiznight.board.scene import Piece, Scene, Size
from quiznight.board.screens.clock import Reading, reading
from quiznight.board.screens.compose import compose, next_change
from quiznight.board.slideshow import Slideshow, opening
from quiznight.board.sound import cues
from quiznight.board.sound.announcer import Announcer
from quiznight.board.sound.speaker import Speaker
from quiznight.board.stage import FRAME, Stage
from quiznight.controls import HOST, Clock, Control, Event, Press, Quit, Release
from quiznight.settings.venue import VenueSettings
from quiznight.views.game import GameScreen
from quiznight.views.room import LobbyScreen, RoomView
from quiznight.words import _

_WAKE = pygame.event.custom_type()
_ARROWS = {pygame.K_UP: "a", pygame.K_DOWN: "b", pygame.K_LEFT: "c", pygame.K_RIGHT: "d"}
_UNDER_THE_VOICE = 0.2  # of a clip's volume
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


def _is_wordless(piece: Piece) -> bool:
    return not any(isinstance(sprite.art, Text) for sprite in piece.sprites)


class Window:
    """Fullscreen if `size` is None. Only `wake` may be called from another thread."""

    def __init__(
        self, venue: VenueSettings, size: Size | None, clock: Clock, voices: Path | None = None
    ) -> None:
        self.listeners: list[Callable[[pygame.event.Event], None]] = []
        self._clock = clock
        self._windowed = size is not None
        self._fullscreen = size is None
        self._window_size = size or (1280, 720)
        display.open_display(size)
        self._consoles = Consoles(display.on_the_console())
        self._presenter = display.Presenter(clock, display.refresh_seconds())
        self._speaker = Speaker(venue)
        self._clips = ClipPlayer()
        self._announcer = Announcer(voices, venue.volume / 100, self.wake)
        self._stage: Stage | None = None
        self._dressed_as: VenueSettings | None = None
        self.dress(venue)
        self._room: RoomView | None = None
        self._reading: Reading | None = None
        self._slideshow = Slideshow()
        self._scene: list[Piece] = []
        self._scene_until = math.inf
        self._held: dict[int, Control] = {}  # by the key's place on the keyboard

    @property
    def warnings(self) -> tuple[str, ...]:
        return (
            *self._speaker.warnings,
            *self._lost_logo,
            *filter(None, [self._clips.warning, self._announcer.warning]),
        )

    def dress(self, venue: VenueSettings) -> None:
        """An equal value may name a logo whose file has changed, so only the very same one is passed over."""
        if venue is not self._dressed_as:
            self._dressed_as, self._venue, self._stage = venue, with_usable_logo(venue), None
            is_lost = self._venue.logo != venue.logo
            self._lost_logo = [_("venue.logo: cannot show {file}.", file=venue.logo)] if is_lost else []

    def show(self, room: RoomView, now: float) -> float | None:
        """Returns when it next needs calling, if the view stays the same."""
        surface = pygame.display.get_surface()
        assert surface is not None
        stage, sounds = self._stage, []
        if stage is None or not stage.paints(surface):
            stage = self._stage = self._new_stage(surface, room, now)
        changed = room is not self._room or now >= self._scene_until
        if changed:
            self._compose(stage, room, now)
        patches = stage.play(self._scene, now)
        frame, clip_due = self._follow_clip(stage, room, now)
        held_until = self._presenter.send(patches + (stage.project(VIDEO, frame) if frame else []))
        if changed:
            clock = reading(room.countdown, now)
            if self._room is not None:
                sounds = cues.for_change(self._room, room) + cues.for_clock(self._reading, clock)
                if room.screen != self._room.screen:
                    self._speaker.drop_waiting()
            # Opening a device takes a moment, so it follows the first frame, and never fights a clock.
            if self._room is None or (sounds and room.countdown is None):
                self._speaker.open(now)
            self._room, self._reading = room, clock
        times = (
            held_until,
            clip_due,
            self._announcer.follow(room, now),
            stage.next_frame(now),
            self._speaker.play(sounds, now),
            self._scene_until,
        )
        return min((time for time in times if time is not None and time < math.inf), default=None)

    @property
    def whole(self) -> bool:
        """Whether every piece of the view has been drawn, and every movement has begun."""
        return self._stage is not None and self._stage.whole

    def prepare(self, rooms: Iterable[RoomView]) -> Iterator[float]:
        """Get ready for views that may come next, showing nothing of them.

        It works in short steps, and yields how long to leave it before the next.
        """
        stage, pieces, likely = self._stage, [], []
        if stage is None or self._room is None:
            return
        for room in rooms:
            likely.append(room)
            self._announcer.prepare(likely)
            yield 0
            # There may not be room for all, and lettering is the slowest to draw for its size.
            pieces += sorted(opening(self._scene_of(stage, room, self._clock())), key=_is_wordless)
            yield 0
        for waiting in stage.prepare(pieces, "press"):
            yield FRAME if waiting else 0

    @property
    def next_slide_at(self) -> float:
        return self._slideshow.next_turn

    def prepare_slide(self) -> Iterator[float]:
        """Get ready for the next slide of the view that is showing, in steps like those of `prepare`."""
        if self._stage and self._room:
            pieces = self._slideshow.upcoming(self._scene_of(self._stage, self._room, self._clock()))
            for waiting in self._stage.prepare(pieces, "slide"):
                yield FRAME if waiting else 0

    def wait(self, timeout: float | None) -> list[Event]:
        """Sleep until there is input, a `wake` or the timeout. Call `show` afterwards in any case."""
        back_on_screen = self._consoles.has_come_back()
        left = 0.0 if back_on_screen else math.inf if timeout is None else timeout
        while not (raw := sleep.events_within(left)) and left > sleep.LONGEST:
            left -= sleep.LONGEST
        now = self._clock()
        events: list[Event] = []
        if back_on_screen:
            pygame.display.flip()
        for event in raw:
            if self._consoles.takes(event):
                continue
            for listener in self.listeners:
                listener(event)
            events += self._translated(event, now)
        return events

    def wake(self) -> None:
        with contextlib.suppress(pygame.error):  # closed, or its queue is full and so it is awake
            pygame.event.post(pygame.event.Event(_WAKE))

    def close(self) -> None:
        self._announcer.close()
        self._clips.close()
        self._speaker.close()
        self._consoles.close()
        self._stage = None
        pygame.display.quit()

    def _follow_clip(
        self, stage: Stage, room: RoomView, now: float
    ) -> tuple[pygame.Surface | None, float | None]:
        clip = room.screen.clip if isinstance(room.screen, GameScreen) else None
        if clip and room is not self._room:
            self._speaker.open(now)
        self._clips.volume = (
            self._venue.volume / 100 * (_UNDER_THE_VOICE if self._announcer.is_speaking(now) else 1)
        )
        place = stage.place_of(VIDEO) if clip else None
        return self._clips.follow(clip, place and room_for_video(place.size, stage.look), now)

    def _new_stage(self, surface: pygame.Surface, room: RoomView, now: float) -> Stage:
        self._stage = None  # so that two backdrops are never held at once
        stage = Stage(surface, self._venue)
        self._compose(stage, room, now)
        stage.settle(self._scene)
        pygame.display.flip()
        if self._windowed and self._room is None:
            pygame.display.set_icon(Badge().draw((64, 64), stage.look).surface)
        return stage

    def _compose(self, stage: Stage, room: RoomView, now: float) -> None:
        self._scene = self._slideshow.pieces(self._scene_of(stage, room, now), now)
        self._scene_until = min(next_change(room, now) or math.inf, self._slideshow.next_turn)

    def _scene_of(self, stage: Stage, room: RoomView, now: float) -> Scene:
        return compose(room, now, stage.viewport.width, self._venue, self._windowed)

    def _translated(self, event: pygame.event.Event, now: float) -> list[Event]:
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event.key, getattr(event, "scancode", 0) or -event.key, event.mod, now)
            case pygame.KEYUP:
                control = self._held.pop(getattr(event, "scancode", 0) or -event.key, None)
                return [Release(control, now)] if control else []
            case pygame.WINDOWFOCUSLOST:
                held, self._held = self._held, {}
                return [Release(control, now) for control in held.values()]
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT and self._windowed:
                target = self._stage.target_at(event.pos) if self._stage else None
                return mouse.clicked(target, self._room, now) if target and self._room else []
            case pygame.MOUSEWHEEL if event.y and self._showing_a_list():
                return [Press(Control(HOST, "a" if event.y > 0 else "b"), now)]
            case pygame.QUIT:
                return [Quit()]
        if event.type in _EXPOSURES and self._stage:
            pygame.display.flip()
        return []

    def _key_down(self, code: int, place: int, modifiers: int, now: float) -> list[Event]:
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT):
            return [Quit()] if code == pygame.K_q and not modifiers & pygame.KMOD_LALT else []
        if code == pygame.K_F11:
            self._toggle_fullscreen()
        control = keys.control_of(code, place)
        if code in _ARROWS and self._showing_a_list():
            control = Control(HOST, _ARROWS[code])
        if control is None or place in self._held:
            return []
        self._held[place] = control
        return [Press(control, now, held=True)]

    def _showing_a_list(self) -> bool:
        return self._room is not None and bool(self._room.menu or isinstance(self._room.screen, LobbyScreen))

    def _toggle_fullscreen(self) -> None:
        if display.on_the_console():
            return
        self._fullscreen = not self._fullscreen
        self._stage = None
        with contextlib.suppress(pygame.error):
            display.set_mode(None if self._fullscreen else self._window_size)
