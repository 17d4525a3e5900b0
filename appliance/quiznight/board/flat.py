"""A piece's sprites as one picture, and where two such pictures differ."""

from itertools import zip_longest
from typing import NamedTuple

import pygame

from quiznight.board.art.vector import clear
from quiznight.board.art_cache import ArtCache
from quiznight.board.geometry import Viewport
from quiznight.board.motion import Placed
from quiznight.board.scene import Sprite

NOWHERE = pygame.Rect(0, 0, 0, 0)

# Each sprite that has art, from the back, and the pixels that it covers.
Layers = list[tuple[Sprite, pygame.Rect]]


class Flat(NamedTuple):
    placed: Placed
    layers: Layers


def flattened(sprites: tuple[Sprite, ...], art: ArtCache, viewport: Viewport) -> Flat:
    pictures: list[Placed] = []
    layers: Layers = []
    for sprite in sprites:
        if sprite.art is not None:
            place = viewport.pixels(sprite.box)
            surface, x, y = art.picture(sprite.art, place.size)
            if rect := surface.get_rect(topleft=(place.x + x, place.y + y)):
                pictures.append((surface, rect))
                layers.append((sprite, rect))
    if len(pictures) <= 1:
        return Flat(pictures[0] if pictures else (clear((0, 0)), NOWHERE), layers)
    whole = pictures[0][1].unionall([rect for _, rect in pictures])
    # Most pieces lie on a plate, and to copy it is quicker than to blend it.
    flat = pictures.pop(0)[0].copy() if pictures[0][1] == whole else clear(whole.size)
    flat.fblits([(surface, (rect.x - whole.x, rect.y - whole.y)) for surface, rect in pictures])
    return Flat((flat, whole), layers)


def differences(old: Layers, new: Layers) -> list[pygame.Rect]:
    """When one figure changes on a wide row, the rest of the row can stay as it is."""
    return [layer[1] for pair in zip_longest(old, new) if pair[0] != pair[1] for layer in pair if layer]
