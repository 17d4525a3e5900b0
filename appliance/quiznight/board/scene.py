"""A frame as plain values: pieces that come, go and move, each made of sprites that are drawn once."""

from collections.abc import Hashable
from typing import Literal, NamedTuple, Protocol

import pygame
from msgspec import Struct

from quiznight.board.geometry import Box
from quiznight.board.palette import Palette
from quiznight.controls import Control, Pick

Size = tuple[int, int]


class Look(NamedTuple):
    scale: float  # pixels to the unit
    palette: Palette


class Picture(NamedTuple):
    """Pixels, and where they start from the corner of their box: a glow starts outside it."""

    surface: pygame.Surface
    x: int = 0
    y: int = 0


class Art(Protocol):
    """Equal art draws equal pixels, which is what lets them be kept."""

    def __hash__(self) -> int: ...

    def draw(self, size: Size, look: Look) -> Picture: ...


class Spot(Struct, frozen=True):
    """Something to click whose meaning depends on the state of play."""

    kind: str  # in the words of the game that drew it
    index: int
    team: int = 0


Target = Control | Pick | Spot


class Sprite(NamedTuple):
    art: Art | None  # None for a bare place to click
    box: Box
    target: Target | None = None


Effect = Literal[
    "none", "fade", "rise", "pop", "flip", "flash", "grow", "open", "unfold", "glide", "travel", "fall"
]


class Piece(NamedTuple):
    """Its effect plays when it appears and when its `cue` changes; glide and travel, when it moves."""

    key: Hashable
    sprites: tuple[Sprite, ...]
    effect: Effect = "none"
    cue: Hashable = None
    delay: float = 0.0


# Darkens all that comes before it.
VEIL = Piece("veil", ())


class Slides(NamedTuple):
    """Parts of a scene that take turns, timed from when this key first appears."""

    key: Hashable
    slides: tuple[tuple["Piece | Slides", ...], ...]
    seconds: float
    loop: bool = True  # otherwise the last one stays


Scene = list[Piece | Slides]
