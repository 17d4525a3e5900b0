"""The first three, on their steps: the end of a game, and of the night."""

import random
from collections.abc import Sequence

from quiznight.board.art.lettering import Text
from quiznight.board.art.scenery import Burst, Cup, Scrap
from quiznight.board.geometry import Box
from quiznight.board.palette import team_colour
from quiznight.board.scene import Piece, Sprite
from quiznight.board.screens import names, table
from quiznight.board.screens.kit import (
    GAP,
    LINE,
    Parts,
    Pieces,
    headline,
    kept,
    kept_in_passing,
    plate,
    turning,
)
from quiznight.views.room import Table, TableRow
from quiznight.words import _, ngettext, ordinal

_STEPS = {1: 200, 2: 156, 3: 124}  # how high
_MOST_NAMED = 3
_SECONDS = 9


def is_due(screen: Table) -> bool:
    """From the moment that one of the first three places is revealed."""
    return screen.spotlight is not None and screen.spotlight <= len(_STEPS)


@kept_in_passing
def of_the_night(screen: Table, body: Box) -> Pieces:
    """It stays, to be photographed."""
    foot, rest = body.cut_bottom(LINE + 8, GAP)
    caption = Text("  ·  ".join(filter(None, (screen.subtitle, screen.date))), 44, "pale", "display")
    title = _("Tonight's champions") if screen.spotlight == 1 else screen.title
    return (
        *_podium(title, screen.rows, screen.columns[-1] if screen.columns else "", rest),
        Piece("occasion", (Sprite(caption, foot),), "fade"),
        *(confetti(body) if screen.spotlight == 1 else ()),
    )


def of_a_game(rows: Sequence[TableRow], winners: tuple[int, ...], body: Box, unit: str = "") -> Parts:
    """By turns with the whole table, if some teams are not on it."""
    title, rest = body.cut_top(80, GAP)
    listed = [
        (headline(_("Final scores"), title), *page) for page in table.pages(tuple(rows), (), None, rest)
    ]
    if not winners:
        return turning("ending", listed)
    steps = _podium(ngettext("The winner", "The winners", len(winners)), rows, unit, body)
    everyone_is_up = len(rows) <= _MOST_NAMED
    return *turning("ending", [steps] if everyone_is_up else [steps, *listed], _SECONDS), *confetti(body)


def _podium(title: str, rows: Sequence[TableRow], unit: str, box: Box) -> Pieces:
    top, rest = box.cut_top(88)
    second, rest = rest.cut_left(box.w * 0.29, GAP)
    third, first = rest.cut_right(box.w * 0.29, GAP)
    # After a tie the next place is the third, or none: each step goes to the next place that there is.
    places = sorted({row.place for row in rows if row.place <= len(_STEPS)})
    if len(places) == 2:
        first, second = first.moved(third.w / 2, 0), second.moved(third.w / 2, 0)
    pieces: list[Piece] = []
    for place, column in zip(places, (first, second, third), strict=False):
        standing = [row for row in rows if row.place == place]
        pieces += _step(place, standing, [row.name for row in rows], unit, column)
    return *pieces, headline(title, top)


def _step(place: int, rows: list[TableRow], everyone: list[str], unit: str, column: Box) -> Pieces:
    block, above = column.cut_bottom(_STEPS[place], GAP)
    hidden, won = rows[0].hidden, place == 1 and not rows[0].hidden
    finish, colour = ("glass", "pale") if hidden else (table.MEDALS[place], "ink")
    score, rank = block.inset(16, 6).cut_bottom(LINE + (16 if place == 1 else 0))
    figure = rows[0].cells[-1] if rows[0].cells else ""
    figure = _("{unit}: {score}", unit=unit, score=figure) if unit and figure else figure
    sprites = (
        plate(block, finish),
        Sprite(Text(ordinal(place), 120, colour, "display"), rank if figure else block.inset(16, 6)),
        Sprite(Text(figure, 50, colour, "display"), score),
    )
    panel, above = above.cut_bottom(max(190 if place == 1 else 164, min(len(rows), _MOST_NAMED) * 60 + 20), 4)
    pieces = [
        Piece(("step", place), sprites, "grow", hidden),
        Piece(("on step", place), _named(rows, everyone, won, panel), "rise", hidden),
    ]
    if not won:
        return tuple(pieces)
    cup = above.centred(above.h - 8)
    return (
        Piece("burst", (Sprite(Burst(), cup.centred(cup.h * 1.7).moved(0, cup.h * 0.25)),), "fade"),
        Piece("cup", (Sprite(Cup(), cup),), "rise"),
        *pieces,
    )


def _named(rows: list[TableRow], everyone: list[str], won: bool, box: Box) -> tuple[Sprite, ...]:
    inner, colour = box.inset(18, 10), "accent+45" if won else "white"
    if rows[0].hidden:
        return plate(box, "faint"), Sprite(Text("?", 100, "pale", "display"), inner)
    panel = plate(box, "hero" if won else "plate")
    if len(rows) > _MOST_NAMED:
        return panel, Sprite(
            Text(ngettext("{count} team", "{count} teams", len(rows)), 72, colour, "display"), inner
        )
    lines = inner.grid(1, len(rows))
    size = names.fitted((row.name for row in rows), lines[0], 120 if won else 64).size
    fitted = names.fitted(everyone, lines[0])._replace(size=size)
    return panel, *(
        Sprite(fitted.text(row.name, colour, "centre"), line) for row, line in zip(rows, lines, strict=True)
    )


@kept
def confetti(body: Box) -> Pieces:
    chance = random.Random(1)
    return tuple(
        Piece(
            ("confetti", scrap),
            (Sprite(Scrap(team_colour(scrap)), Box(chance.uniform(0, body.w), -80, 20, 26)),),
            "fall",
            delay=chance.uniform(0.3, 2.4),
        )
        for scrap in range(70)
    )
