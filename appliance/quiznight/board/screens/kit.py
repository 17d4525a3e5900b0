"""What every screen is built from."""

from collections.abc import Hashable, Sequence
from math import ceil
from typing import TypeVar

from quiznight.board import typeset
from quiznight.board.art.icons import Medal
from quiznight.board.art.lettering import READABLE, Align, Text, Weight
from quiznight.board.art.panels import FINISHES, Panel, Shape, point_of
from quiznight.board.geometry import HEIGHT, Box
from quiznight.board.palette import team_colour
from quiznight.board.scene import Effect, Piece, Slides, Sprite, Target
from quiznight.words import worded_cache

Sprites = tuple[Sprite, ...]
Pieces = tuple[Piece, ...]
Parts = tuple[Piece | Slides, ...]
_Item = TypeVar("_Item")

# Laying out is pure, so a part whose inputs have not changed costs a look-up, and is seen to be the same.
kept = worded_cache(maxsize=72)  # two states of every team's part, and a few more
# For a large part that a screen has only one of. Its old layouts would add megabytes over a night.
kept_briefly = worded_cache(maxsize=4)
# For a whole screen of every team, which comes once a game: the one that shows, and the next.
kept_in_passing = worded_cache(maxsize=2)

HEADER = 60
FOOTER = 76
GAP = 12
LINE = 48  # the height of a line that can be read from the back
PAGE_SECONDS = 5


def body_of(width: float) -> Box:
    """What lies between the header and the prompts."""
    return Box(0, HEADER + GAP, width, HEIGHT - HEADER - FOOTER - 2 * GAP)


def ink(finish: str) -> str:
    return FINISHES[finish].ink


def bright(finish: str) -> str:
    """The colour for a figure that should stand out on a finish."""
    return "accent" if ink(finish) == "white" else ink(finish)


def small_print(
    text: str, size: float, colour: str = "pale", weight: Weight = "bold", align: Align = "centre"
) -> Text:
    return Text(text, size, colour, weight, align, least=min(size, 20), aside=True)


def plate(box: Box, finish: str, shape: Shape = "round", target: Target | None = None) -> Sprite:
    return Sprite(Panel(shape, finish), box, target)


def inside_points(box: Box) -> Box:
    return box.inset(point_of(box.h) + 6, 4)


def disc(label: str, box: Box, colour: str, shield: bool = False) -> Sprites:
    size = max(20, box.h * (0.68 if len(label) == 1 else 0.56))
    face = box.moved(0, -box.h * 0.04) if shield else box
    return (
        Sprite(Medal(colour, shield=shield), box),
        Sprite(Text(label, size, "ink", "display", least=14, aside=True), face),
    )


def token(team: int, box: Box, shield: bool = False) -> Sprites:
    return disc(str(team), box, team_colour(team), shield)


@kept_briefly
def ribbon(key: str, text: str, box: Box, finish: str, size: float, effect: Effect = "open") -> Piece:
    """A pointed panel just long enough for its words."""
    words = Text(text, max(size, READABLE), ink(finish), "display", least=20)
    box = box.centred(min(box.w, words.width() + 2 * point_of(box.h) + 60), box.h)
    return Piece(key, (plate(box, finish, "point"), Sprite(words, inside_points(box))), effect, text)


def headline(text: str, box: Box) -> Piece:
    words = Text(text, 72, "accent", "display", least=27, gilded=True)
    return Piece("headline", (Sprite(words, box),), "fade", text)


def in_pages(items: Sequence[_Item], room: int) -> list[Sequence[_Item]]:
    """As few as will hold them, and evenly filled."""
    each = ceil(len(items) / max(1, ceil(len(items) / max(1, room))))
    return [items[first : first + each] for first in range(0, len(items), max(1, each))]


def turning(key: Hashable, pages: Sequence[Parts], seconds: float = PAGE_SECONDS) -> Parts:
    return (Slides(key, tuple(pages), seconds),) if len(pages) > 1 else pages[0] if pages else ()


def announcement(key: str, text: str, box: Box, finish: str = "gilt") -> Parts:
    """A ribbon that stays readable: words that are too many for it come a line at a time."""
    room = inside_points(box).w
    if Text(text, READABLE, weight="display").width() <= room * 1.2:
        return (ribbon(key, text, box, finish, box.h * 0.6),) if text else ()
    lines = typeset.wrap(text, READABLE, int(room * 1.15), bold=True)
    words = [Sprite(Text(line, READABLE, ink(finish), least=READABLE), inside_points(box)) for line in lines]
    pages = [(Piece((key, "line"), (each,), "rise", each),) for each in words]
    return Piece(key, (plate(box, finish, "point"),)), *turning((key, text), pages, 3)


def page_dots(key: Hashable, page: int, pages: int, box: Box) -> Pieces:
    dots = box.centred(pages * 26 - 10, 16).grid(pages, 1, 10)
    sprites = tuple(Sprite(Medal("accent" if n == page else "dim-40"), dot) for n, dot in enumerate(dots))
    return (Piece((key, "dots"), sprites),) if pages > 1 else ()
