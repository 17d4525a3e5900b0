"""Text that wraps, shrinks and then narrows to stay inside its box."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from msgspec import Struct

from quiznight.board import typeset
from quiznight.board.art.vector import clear
from quiznight.board.scene import Look, Picture, Size

Weight = Literal["regular", "bold", "display"]
Align = Literal["left", "centre", "right"]

# Few sizes, so that the glyphs of each are rasterised once in a night.
SIZES = (190, 150, 120, 100, 84, 72, 64, 56, 50, 44, 38, 34, 30, 27, 24, 22, 20, 18, 16, 14)
# Hinting makes a line a little wider at some resolutions than its width in units suggests.
SLACK = 1.05
# Just over 1/30 of the screen's height: the least for anything that a player must read.
READABLE = 38
# Letters are narrowed as far as this before they are made too small to read, or cut off.
_NARROWEST = 0.78
_LONGEST = 1200


class Setting(NamedTuple):
    size: int  # in pixels
    lines: tuple[str, ...]
    whole: bool  # False if the end had to be cut off
    narrowed: bool = False


class Text(Struct, frozen=True):
    text: str
    size: float  # the largest that it may be
    colour: str = "white"
    weight: Weight = "bold"
    align: Align = "centre"
    least: float = 18
    gilded: bool = False  # shaded like metal, with a shadow
    aside: bool = False  # for the host, or said elsewhere too, and so it may be less than READABLE

    def width(self) -> float:
        """On one line, at its largest, in units."""
        return self._width(self.text, self._sizes()[0]) * SLACK + 2

    def height(self, width: float) -> float:
        """At its smallest, wrapped to a width, in units."""
        size = self._sizes()[-1]
        return len(self._wrap(size, int(width / SLACK))) * size * self._leading() + 2

    def set_in(self, size: Size, scale: float = 1) -> Setting:
        return _setting(self, size, scale)

    def draw(self, size: Size, look: Look) -> Picture:
        em, lines, _, narrowed = self.set_in(size, look.scale)
        if not lines:
            return Picture(clear((0, 0)))
        rendered = [self._line(line, em, look) for line in lines]
        pitch = round(em * self._leading())
        block = rendered[0]
        share = {"left": 0, "centre": 0.5, "right": 1}[self.align]
        if len(rendered) > 1:
            block = clear((max(line.width for line in rendered), block.height + pitch * (len(lines) - 1)))
            lean = 1 if self.align == "left" and typeset.right_to_left(self.text) else share
            for row, line in enumerate(rendered):
                block.blit(line, ((block.width - line.width) * lean, row * pitch))
        if narrowed and block.width > size[0]:
            block = pygame.transform.smoothscale(block, (size[0], block.height))
        ink = block.get_bounding_rect()
        left, top = round((size[0] - block.width) * share), (size[1] - block.height) // 2
        if self._leading() > typeset.LEADING:  # such scripts hang low or stack high: go by their ink
            top = size[1] // 2 - ink.centery
        # Half of a line's height is clear, and would be painted again in every frame of a movement.
        return Picture(block.subsurface(ink).copy(), left + ink.x, top + ink.y)

    def _line(self, text: str, em: int, look: Look) -> pygame.Surface:
        colour = look.palette.colour("white" if self.gilded else self.colour)
        line = typeset.render_line(
            text, em, colour, self.weight == "bold", display=self.weight == "display", within=self.text
        )
        if not self.gilded:
            return line
        shades = clear((1, 7))
        for row, tint in enumerate(("+85", "+85", "+70", "+12", "-14", "-14", "-14")):
            shades.set_at((0, row), look.palette.colour(self.colour + tint))
        column = pygame.transform.smoothscale(shades, (1, line.height))
        line.blit(pygame.transform.scale(column, line.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        shadowed = clear(line.size)
        shadowed.blit(line, (0, max(1, em // 20)))
        shadowed.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
        shadowed.blit(line, (0, 0))
        return shadowed

    def _leading(self) -> float:
        """Scripts that stack marks above and below need more room between lines."""
        return typeset.LEADING if max(self.text, default="") < "\u0590" else _tall_leading(self.text)

    def _sizes(self) -> list[int]:
        largest = next((size for size in SIZES if size <= self.size), SIZES[-1])
        return [size for size in SIZES if min(self.least, largest) <= size <= largest]

    def _width(self, line: str, em: int) -> int:
        return typeset.line_width(line, em, self.weight == "bold", self.weight == "display")

    def _wrap(self, em: int, width: int) -> list[str]:
        return typeset.wrap(self.text[:_LONGEST], em, width, self.weight == "bold", self.weight == "display")


def _tall_leading(text: str) -> float:
    return 1.5 if any("\u0590" <= char < "\u1e00" for char in text) else typeset.LEADING


@lru_cache(maxsize=1024)
def _setting(text: Text, size: Size, scale: float) -> Setting:
    sizes, tidied = text._sizes(), typeset.tidy(text.text[:_LONGEST])
    tries = [
        (max(1, int(each * scale + 0.01)), narrowed)
        for each in sizes
        for narrowed in ((False, True) if each in (READABLE, sizes[-1]) else (False,))
    ]
    # One measure, at the smallest size that is likely, rules out most sizes without opening their fonts.
    sample = max(1, int((READABLE if READABLE in sizes else sizes[-1]) * scale + 0.01))
    for em, narrowed in tries:
        width = int(size[0] / _NARROWEST) if narrowed else size[0]
        rows = int((size[1] + 1) / (em * text._leading()))
        if (em, narrowed) != tries[-1]:
            if not rows and em != tries[-1][0]:
                continue
            if text._width(tidied, sample) * em / sample > max(1, rows) * width * SLACK:
                continue
            if text._width(tidied, em) > width and any(
                text._width(word.rstrip(), em) > width for word in typeset.words(tidied)
            ):
                continue
        lines = text._wrap(em, width)
        if len(lines) <= max(1, rows):
            return Setting(em, _balanced(text, lines, em, width), len(text.text) <= _LONGEST, narrowed)
    kept = max(1, rows)
    last = typeset.clusters(lines[kept - 1])
    if len(lines[kept - 1]) < len(lines[kept]):  # a long word moved down, and part of it will fit here
        last += typeset.clusters(" " + lines[kept])
    while last and text._width("".join(last).rstrip() + "…", em) > width:
        last.pop()
    return Setting(em, (*lines[: kept - 1], "".join(last).rstrip() + "…"), False, True)


def _balanced(text: Text, lines: list[str], em: int, width: int) -> tuple[str, ...]:
    """Even lines, in place of full ones with a stray word beneath."""
    if len(lines) in (2, 3):
        mean = sum(text._width(line, em) for line in lines) // len(lines)
        longest_word = max(text._width(word, em) for word in typeset.words(" ".join(lines)))
        for narrower in range(max(mean + em, longest_word), width, em + 1)[:4]:
            if len(even := text._wrap(em, narrower)) == len(lines):
                return tuple(even)
    return tuple(lines)
