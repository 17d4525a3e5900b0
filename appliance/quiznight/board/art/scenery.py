"""The larger drawings: the clock's face, the pyramid's frame, the cup, our badge and a burst of light."""

from functools import lru_cache
from typing import ClassVar

import pygame
from msgspec import Struct

from quiznight.board.art.vector import around, clear, drawn, linear, polygon, radial
from quiznight.board.scene import Look, Picture, Size
from quiznight.views.countdown import LEDS


def _arc(radius: float, start: float, end: float) -> str:
    (x0, y0), (x1, y1) = around(50, 50, radius, start), around(50, 50, radius, end)
    return f"M{x0:.2f} {y0:.2f}A{radius} {radius} 0 {int(end - start > 180)} 1 {x1:.2f} {y1:.2f}"


def _gilt(look: Look, top: float = 0, bottom: float = 100) -> str:
    return linear(look, "gilt", top, bottom, "0 accent+75", "45 accent", "70 accent-25", "100 accent+25")


class Disc(Struct, frozen=True):
    def draw(self, size: Size, look: Look) -> Picture:
        body = (
            _gilt(look)
            + linear(look, "face", 0, 100, "0 ground-15", "100 ground-80")
            + '<circle cx="50" cy="50" r="48.6" fill="url(#face)" stroke="url(#gilt)" stroke-width="2.2"/>'
        )
        return Picture(drawn(body, size, (100, 100)))


class Ring(Struct, frozen=True):
    """The LED bar, bent round the clock."""

    lit: int
    colour: str

    def draw(self, size: Size, look: Look) -> Picture:
        """It changes as the clock runs, so the lights are drawn once, and only coloured afresh."""
        ring, (x, y) = clear(size), (size[0] / 2, size[1] / 2)
        ring.fill(look.palette.colour("ground+7"))
        if self.lit:
            edge = (around(x, y, x + y, led * 360 / LEDS) for led in range(self.lit + 1))
            pygame.draw.polygon(ring, look.palette.colour(self.colour), [(x, y), *edge])
        ring.blit(_white_lights(size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return Picture(ring)


@lru_cache(maxsize=2)
def _white_lights(size: Size) -> pygame.Surface:
    step = 360 / LEDS
    arcs = "".join(_arc(41, led * step + 2, (led + 1) * step - 2) for led in range(LEDS))
    return drawn(f'<path d="{arcs}" fill="none" stroke-width="8.5" stroke="#fff"/>', size, (100, 100))


class Triangle(Struct, frozen=True):
    """A frame of bulbs. It is too large for the SVG renderer to be quick, so it is built from lines.

    It comes in bands, from the top, so that the empty corners of its box are neither kept nor painted.
    """

    BANDS: ClassVar = 6
    band: int

    def draw(self, size: Size, look: Look) -> Picture:
        colour, unit = look.palette.colour, look.scale
        (width, height), edge = size, 12 * unit
        top, bottom = (height * band // self.BANDS for band in (self.band, self.band + 1))
        margin = max(0, int(width / 2 * (1 - bottom / max(1, height)) - 3 * edge))
        surface = clear((width - 2 * margin, bottom - top))
        corners = ((width / 2, edge), (edge, height - edge), (width - edge, height - edge))
        apex, left, right = (pygame.Vector2(x - margin, y - top) for x, y in corners)
        pygame.draw.polygon(surface, (*colour("ground-65")[:3], 190), (apex, left, right))
        side = max(2, round(26 * unit))
        bulb = drawn(
            radial(look, "b", 50, 50, 50, "0 white", "26 accent+70", "42 accent 70", "100 accent 0")
            + '<circle cx="50" cy="50" r="50" fill="url(#b)"/>',
            (side, side),
            (100, 100),
        )
        sides = ((left, apex), (apex, right), (right, left))
        for tint, thick in (("accent-10", 16), ("accent-68", 11)):
            for start, end in sides:
                pygame.draw.aaline(surface, colour(tint), start, end, max(1, round(thick * unit)))
                pygame.draw.aacircle(surface, colour(tint), start, thick * unit / 2)
        for start, end in sides:
            count = max(1, round(start.distance_to(end) / (40 * unit)))
            for place in range(count):
                surface.blit(bulb, bulb.get_rect(center=start.lerp(end, place / count)))
        return Picture(surface, margin, top)


class Cup(Struct, frozen=True):
    def draw(self, size: Size, look: Look) -> Picture:
        paint = look.palette.hex
        star = polygon(around(50, 29, 5.5 if point % 2 else 13, point * 36) for point in range(10))
        body = (
            _gilt(look, 4, 82)
            + '<path d="M27 15H10C9 36 18 45 33 48M73 15H90C91 36 82 45 67 48" fill="none" '
            f'stroke="{paint("accent-15")}" stroke-width="5" stroke-linejoin="round"/>'
            '<path d="M25 7H75C76 40 69 55 55 62C53 72 57 77 65 82H35'
            'C43 77 47 72 45 62C31 55 24 40 25 7Z" fill="url(#gilt)"/>'
            '<path d="M30 12H35C35 32 37 45 43 55C33 48 30 32 30 12Z" fill="#fff" opacity="0.45"/>'
            f'<rect x="22" y="3" width="56" height="6" rx="3" fill="{paint("accent+55")}"/>'
            f'<path d="{star}" fill="{paint("accent-45")}"/>'
            f'<rect x="28" y="82" width="44" height="15" rx="2" fill="{paint("ground-60")}" '
            f'stroke="{paint("accent")}" stroke-width="1.5"/>'
            f'<rect x="39" y="87" width="22" height="5" rx="1" fill="{paint("accent+20")}"/>'
        )
        return Picture(drawn(body, size, (100, 100)))


class Badge(Struct, frozen=True):
    """A speech bubble ringed with bulbs, asking a question."""

    def draw(self, size: Size, look: Look) -> Picture:
        paint = look.palette.hex
        bulbs = (around(50, 50, 42, place * 22.5) for place in range(16))
        body = (
            _gilt(look)
            + linear(look, "face", 15, 85, "0 light-15", "100 ground-50")
            + '<path d="M62 88L98 98L88 62Z" fill="url(#gilt)"/>'
            '<circle cx="50" cy="50" r="48" fill="url(#gilt)"/>'
            f'<circle cx="50" cy="50" r="46" fill="{paint("accent-55")}"/>'
            '<circle cx="50" cy="50" r="38" fill="url(#gilt)"/>'
            '<circle cx="50" cy="50" r="35" fill="url(#face)"/>'
            + "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.5" fill="#fff"/>' for x, y in bulbs)
            + '<path d="M38 39C39 24 63 24 63 39C63 49 50 48 50 58" fill="none" stroke="#fff" '
            'stroke-width="9" stroke-linecap="round"/>'
            '<circle cx="50" cy="72" r="5.5" fill="#fff"/>'
        )
        return Picture(drawn(body, size, (100, 100)))


class Burst(Struct, frozen=True):
    """Soft rays, drawn small and enlarged."""

    def draw(self, size: Size, look: Look) -> Picture:
        rays = "".join(
            polygon([(50, 50), around(50, 50, 50, ray * 22.5 - 5), around(50, 50, 50, ray * 22.5 + 5)])
            for ray in range(16)
        )
        body = (
            radial(look, "r", 50, 50, 50, "0 accent+60 85", "45 accent 32", "100 accent 0")
            + '<circle cx="50" cy="50" r="50" fill="url(#r)" opacity="0.5"/>'
            + f'<path d="{rays}" fill="url(#r)"/>'
        )
        return Picture(pygame.transform.smoothscale(drawn(body, (200, 200), (100, 100)), size))


class Scrap(Struct, frozen=True):
    """One piece of confetti."""

    colour: str

    def draw(self, size: Size, look: Look) -> Picture:
        body = f'<path d="M0 25L70 0L100 75L30 100Z" fill="{look.palette.hex(self.colour)}"/>'
        return Picture(drawn(body, size, (100, 100)))
