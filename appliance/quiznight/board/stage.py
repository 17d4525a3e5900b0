"""Keeps a surface showing a scene, repainting only what differs from the scene before."""

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Literal

import pygame

from quiznight.board import motion
from quiznight.board.art.vector import clear
from quiznight.board.art_cache import ArtCache
from quiznight.board.flat import NOWHERE, Flat, Layers, differences, flattened
from quiznight.board.geometry import Viewport
from quiznight.board.motion import Placed
from quiznight.board.palette import Palette
from quiznight.board.scene import VEIL, Effect, Look, Piece, Sprite, Target
from quiznight.settings.venue import VenueSettings

FRAME = 1 / 60
_MOST_PREPARED = 7_000_000  # bytes for each occasion: a new question, and a little more
_VEILED = (62, 62, 78)

Occasion = Literal["press", "slide"]


class _Actor:
    """A piece as it stands on the screen."""

    def __init__(self, piece: Piece, effect: Effect, starts: float) -> None:
        self.piece, self.effect, self.starts = piece, effect, starts
        self.finished: Flat | None = None  # None until the piece has been drawn
        self.before: Placed | None = None
        self.surface: pygame.Surface | None = None
        self.rect = NOWHERE
        self.still: Layers = []  # what the screen shows of it, unless it is moving

    def rest(self, finished: Flat) -> None:
        self.finished, self.before = finished, None
        (self.surface, self.rect), self.still = finished


class Stage:
    def __init__(self, surface: pygame.Surface, venue: VenueSettings) -> None:
        self.viewport = Viewport.of(surface.size, venue.overscan)
        self.look = Look(self.viewport.scale, Palette(venue.backdrop, venue.accent))
        self._surface = surface
        self._size = surface.size
        self._scene: Sequence[Piece] = ()
        self._actors: dict[Hashable, _Actor] = {}
        self._busy: dict[Hashable, _Actor] = {}
        self._art = ArtCache(self.look)
        self._backdrop = self._art.order_backdrop(surface.size)
        self._prepared: dict[Occasion, dict[tuple[Sprite, ...], Flat]] = {"press": {}, "slide": {}}
        self._next_step = -math.inf  # of the pieces that are already moving

    def paints(self, surface: pygame.Surface) -> bool:
        """False once a window has been resized."""
        return surface is self._surface and surface.size == self._size

    def settle(self, scene: Sequence[Piece]) -> None:
        """Paint the whole of a scene, with its movement over."""
        self._scene, self._busy = scene, {}
        self._actors = {piece.key: _Actor(piece, "none", 0) for piece in scene if piece.effect != "fall"}
        for actor in self._actors.values():
            actor.rest(self._flattened(actor.piece))
        self._actors |= {piece.key: _Actor(piece, "none", 0) for piece in scene if piece.effect == "fall"}
        self._paint([self._surface.get_rect()])

    def play(self, scene: Sequence[Piece], now: float) -> list[pygame.Rect]:
        """Move on towards a scene, and say which parts of the surface have changed."""
        new, self._scene = scene is not self._scene, scene
        dirty = self._cast(scene, now) if new else []
        if now >= self._next_step:
            self._next_step = now + FRAME
            for actor in list(self._busy.values()):
                if actor.finished:
                    was = actor.rect
                    self._advance(actor, actor.finished, now)
                    dirty += motion.changed(actor.effect, was, actor.rect)
        dirty += self._draw_new(now)
        if not self._busy:
            self._art.forget_orders()  # for pieces that left before their art came
        dirty = _merged(dirty, self._surface.get_rect())
        self._paint(dirty)
        return dirty

    def place_of(self, key: Hashable) -> pygame.Rect | None:
        actor = self._actors.get(key)
        return self.viewport.pixels(actor.piece.sprites[0].box) if actor else None

    def project(self, key: Hashable, frame: pygame.Surface) -> list[pygame.Rect]:
        """Put a video's frame in the place of a piece, and say what has changed."""
        actor, place = self._actors.get(key), self.place_of(key)
        if actor is None or place is None:
            return []
        was, self._busy = actor.rect, {each: busy for each, busy in self._busy.items() if each != key}
        actor.rest(Flat((frame, frame.get_rect(center=place.center)), []))
        self._paint(dirty := _merged([was, actor.rect], self._surface.get_rect()))
        return dirty

    @property
    def whole(self) -> bool:
        """Whether every piece has been drawn, and every movement has begun."""
        return all(actor.finished for actor in self._busy.values())

    def prepare(self, pieces: Iterable[Piece], occasion: Occasion) -> Iterator[bool]:
        """Draw pieces that may be wanted next, one at each step, and yield whether it is waiting for art.

        They are only kept: nothing but `play` and `settle` touches the surface.
        """
        showing = {actor.piece.sprites for actor in self._actors.values()}
        wanted = {piece.sprites: piece for piece in pieces if piece.sprites not in showing}
        ready = {sprites: flat for sprites, flat in self._prepared[occasion].items() if sprites in wanted}
        self._prepared[occasion] = ready
        for sprites, piece in wanted.items():
            if 4 * _pixels([flat.placed[1] for flat in ready.values()]) > _MOST_PREPARED:
                return
            if sprites not in ready and piece is not VEIL:
                while self._awaits_art(piece):
                    yield True
                ready[sprites] = self._flattened(piece)
                yield False

    def next_frame(self, now: float) -> float | None:
        times = (max(now, a.starts) if a.finished is None else self._next_step for a in self._busy.values())
        return min(times, default=None)

    def target_at(self, point: tuple[int, int]) -> Target | None:
        for actor in reversed(self._actors.values()):
            if actor.piece is VEIL:
                break
            for sprite in reversed(actor.piece.sprites):
                if sprite.target is not None and self.viewport.pixels(sprite.box).collidepoint(point):
                    return sprite.target
        return None

    def _cast(self, scene: Sequence[Piece], now: float) -> list[pygame.Rect]:
        """Match the actors to a scene's pieces, and return the places of those that have left."""
        leaving, self._actors = self._actors, {}
        for piece in scene:
            actor = leaving.pop(piece.key, None)
            if actor is None:
                actor = self._busy[piece.key] = _Actor(piece, motion.entrance(piece), now + piece.delay)
            elif actor.piece is not piece and actor.piece != piece:
                if piece.cue != actor.piece.cue or piece.effect in ("glide", "travel"):
                    actor.effect, actor.starts = piece.effect, now + piece.delay
                    actor.before = (actor.surface, actor.rect) if actor.surface else None
                elif actor.finished is not None:
                    actor.effect = "none"
                actor.piece, actor.finished = piece, None
                self._busy[piece.key] = actor
            self._actors[piece.key] = actor
        for key in leaving:
            self._busy.pop(key, None)
        return [actor.rect for actor in leaving.values()]

    def _draw_new(self, now: float) -> list[pygame.Rect]:
        dirty: list[pygame.Rect] = []
        for actor in list(self._busy.values()):
            if actor.finished or now < actor.starts:
                continue
            sprites = actor.piece.sprites
            flat = self._prepared["press"].get(sprites) or self._prepared["slide"].get(sprites)
            if flat is None and self._awaits_art(actor.piece):
                actor.starts = now + FRAME
                continue
            # An effect starts one frame in, so that its first frame already shows a change.
            actor.finished, actor.starts = flat or self._flattened(actor.piece), now - FRAME
            was, stood = actor.rect, actor.still
            self._advance(actor, actor.finished, now)
            if stood and actor.still:
                dirty += differences(stood, actor.still)
            else:
                dirty += motion.changed("none", was, actor.rect)
        return dirty

    def _advance(self, actor: _Actor, finished: Flat, now: float) -> None:
        seconds = motion.SECONDS[actor.effect]
        if now - actor.starts < seconds:
            share = (now - actor.starts) / seconds
            actor.surface, actor.rect = motion.midway(
                actor.effect, share, finished.placed, actor.before, self._surface.height
            )
            actor.still = []
        else:
            actor.rest(finished)
            if actor.effect == "fall":
                actor.surface, actor.rect, actor.still = None, NOWHERE, []
            del self._busy[actor.piece.key]

    def _paint(self, dirty: list[pygame.Rect]) -> None:
        actors = list(self._actors.values())
        places = [actor.rect for actor in actors]
        for area in dirty:
            self._surface.set_clip(area)
            self._surface.blit(self._backdrop.result(), area, area)
            for index in area.collidelistall(places):
                actor = actors[index]
                if actor.piece is VEIL:
                    self._surface.fill(_VEILED, area, pygame.BLEND_RGB_MULT)
                elif actor.surface:
                    self._surface.blit(actor.surface, actor.rect)
        self._surface.set_clip(None)

    def _awaits_art(self, piece: Piece) -> bool:
        waits = [self._art.awaits(art, self.viewport.pixels(box).size) for art, box, _ in piece.sprites]
        return any(waits)

    def _flattened(self, piece: Piece) -> Flat:
        if piece is VEIL:
            return Flat((clear((0, 0)), self._surface.get_rect()), [])
        return flattened(piece.sprites, self._art, self.viewport)


def _pixels(rects: list[pygame.Rect]) -> int:
    return sum(rect.w * rect.h for rect in rects)


def _merged(rects: list[pygame.Rect], screen: pygame.Rect) -> list[pygame.Rect]:
    """Join rectangles where that saves painting the same pixels twice."""
    merged: list[pygame.Rect] = []
    for rect in sorted(filter(None, map(screen.clip, rects)), key=lambda rect: -rect.w * rect.h):
        for index in rect.collidelistall(merged):
            other = merged[index]
            both = other.union(rect)
            if both.w * both.h <= other.w * other.h + rect.w * rect.h:
                merged[index] = both
                break
        else:
            merged.append(rect)
    whole = merged[0].unionall(merged) if merged else NOWHERE
    return [whole] if _pixels(merged) > whole.w * whole.h else merged
