"""What each effect does to a finished picture, part of the way through."""

import math

import pygame

from quiznight.board.art.panels import Panel
from quiznight.board.scene import Effect, Piece

SECONDS: dict[Effect, float] = {
    "none": 0, "fade": 0.25, "rise": 0.3, "pop": 0.28, "flip": 0.4, "flash": 1.1,
    "grow": 0.7, "open": 0.3, "unfold": 0.4, "glide": 0.22, "travel": 0.7, "fall": 3.2,
}  # fmt: skip

Placed = tuple[pygame.Surface, pygame.Rect]


def entrance(piece: Piece) -> Effect:
    """A new plate has nothing to flip or pop from. Unfolding paints it once, and fading in every frame."""
    is_plate = piece.effect in ("flip", "pop") and any(isinstance(art, Panel) for art, *_ in piece.sprites)
    return "unfold" if is_plate else piece.effect


def _eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def _faded(surface: pygame.Surface, share: float) -> pygame.Surface:
    view = surface.subsurface(surface.get_rect())  # shares the pixels, but not the opacity
    view.set_alpha(round(255 * share))
    return view


def _scaled(placed: Placed, across: float, down: float) -> Placed:
    surface, rect = placed
    scaled = pygame.transform.scale(surface, (round(rect.w * across), round(rect.h * down)))
    return scaled, scaled.get_rect(center=rect.center)


def _part(placed: Placed, part: pygame.Rect) -> Placed:
    part = part.clip(placed[0].get_rect())
    return placed[0].subsurface(part), part.move(placed[1].topleft)


def midway(effect: Effect, share: float, new: Placed, old: Placed | None, screen_height: int) -> Placed:
    """`old` is what stood in the piece's place when the effect began."""
    surface, rect = new
    eased = _eased(share)
    if effect in ("glide", "travel") and old:
        way = pygame.Vector2(old[1].center).lerp(rect.center, eased)
        return surface, surface.get_rect(center=way)
    if effect == "flip" and old:
        return _scaled(old if share < 0.5 else new, 1, 0.95 * abs(math.cos(share * math.pi)))
    if effect == "pop" and old:
        swell = 1 + min(0.25, screen_height / 36 / max(1, rect.w)) * (1 - eased)
        return _scaled(new, swell, swell)
    if effect == "flash" and old:
        lit = surface.copy()
        level = round(110 * (1 - share) * math.cos(share * 3 * math.pi) ** 2)
        lit.fill((level, level, level), special_flags=pygame.BLEND_RGB_ADD)
        return lit, rect
    if effect == "grow":
        return _part(new, pygame.Rect(0, rect.h * (1 - eased), rect.w, rect.h))
    if effect == "open":
        return _part(new, surface.get_rect().inflate(-rect.w * (1 - eased), 0))
    if effect == "unfold":
        return _part(new, surface.get_rect().inflate(0, -rect.h * (1 - eased)))
    if effect == "fall":
        turn = share * (14 + rect.x % 9) + rect.x
        scrap, place = _scaled(new, 1, 0.25 + 0.75 * abs(math.cos(turn)))
        return scrap, place.move(math.sin(turn / 2) * rect.w * 2, share * (screen_height - rect.y))
    lift = round(screen_height / 40 * (1 - eased)) if effect == "rise" else 0
    return _faded(surface, eased), rect.move(0, lift)


def changed(effect: Effect, was: pygame.Rect, now: pygame.Rect) -> list[pygame.Rect]:
    """What to repaint when an effect has moved on a frame, from one place to the next."""
    if effect in ("open", "unfold") and was and now.contains(was):  # what is uncovered stays as it is
        return [
            pygame.Rect(was.left, now.top, was.w, was.top - now.top),
            pygame.Rect(was.left, was.bottom, was.w, now.bottom - was.bottom),
            pygame.Rect(now.left, now.top, was.left - now.left, now.h),
            pygame.Rect(was.right, now.top, now.right - was.right, now.h),
        ]
    return [was] if was == now else [was, now]
