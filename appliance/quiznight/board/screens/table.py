"""Teams in order: standings, a season, the heats and the end of a game."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from quiznight.board.art.icons import Icon
from quiznight.board.art.lettering import READABLE, Text
from quiznight.board.geometry import Box
from quiznight.board.scene import Piece, Sprite
from quiznight.board.screens import names
from quiznight.board.screens.kit import (
    LINE,
    Parts,
    bright,
    headline,
    in_pages,
    ink,
    kept_in_passing,
    page_dots,
    plate,
    small_print,
    token,
    turning,
)
from quiznight.views.room import Table, TableRow
from quiznight.words import ordinal

MEDALS = {1: "brass", 2: "silver", 3: "bronze"}
_HEADS, _DOTS = 32, 24
_LEAST_ROW, _TALLEST_ROW, _GAP = 50, 128, 4
_LEAST_NAME = 340
_WIDEST_ROW = 1440
_PAGE_SECONDS = 7


class _Layout(NamedTuple):
    size: float
    widths: tuple[float, ...]  # of the figures, from the right
    moves: bool


@kept_in_passing
def table(screen: Table, body: Box) -> Parts:
    title, rest = body.cut_top(80, 4)
    pieces = []
    if screen.subtitle:
        words = Text(screen.subtitle, READABLE, "pale")
        subtitle, rest = rest.cut_top(LINE, 2)
        pieces.append(Piece("subtitle", (Sprite(words, subtitle),), "fade"))
    return headline(screen.title, title), *pieces, *rows(screen.rows, screen.columns, screen.spotlight, rest)


@kept_in_passing
def rows(entries: tuple[TableRow, ...], heads: tuple[str, ...], spotlight: int | None, box: Box) -> Parts:
    return turning(("table", spotlight), pages(entries, heads, spotlight, box), _PAGE_SECONDS)


def pages(
    entries: tuple[TableRow, ...], heads: tuple[str, ...], spotlight: int | None, box: Box
) -> list[Parts]:
    """While places are being revealed, they start from the page that has been reached."""
    if not entries:
        return []
    spare = max(0, box.h - _HEADS - len(entries) * (_TALLEST_ROW + 10))
    top, rest = box.cut_top(spare * 0.35)[1].cut_top(_HEADS if heads else 0)
    down = int((rest.h + _GAP) // (_LEAST_ROW + _GAP))
    half = Box(0, 0, box.w / 2, _LEAST_ROW)
    columns = (
        2 if len(entries) > down and _parts(half, _layout(entries, heads, half)).name.w >= _LEAST_NAME else 1
    )
    dots = rest.cut_bottom(_DOTS)[0]
    if len(entries) > down * columns:
        rest = rest.cut_bottom(_DOTS)[1]
        down = int((rest.h + _GAP) // (_LEAST_ROW + _GAP))
    sheets = in_pages(list(enumerate(entries)), down * columns)
    rest = rest.centred(min(rest.w, _WIDEST_ROW * columns), rest.h)
    places = rest.lists(len(sheets[0]), columns, _TALLEST_ROW, 10 if len(sheets[0]) <= 8 * columns else _GAP)
    layout = _layout(entries, heads, places[0])
    fitted = names.fitted((entry.name for entry in entries), _parts(places[0], layout).name, layout.size)
    above = [Box(place.x, top.y, place.w, place.h) for place in places if place.y == places[0].y]
    labels = [_heads(heads, layout, place) for place in above if heads]
    drawn: list[Parts] = [
        (
            *labels,
            *(
                _row(index, entry, fitted, layout, entry.place == spotlight, place)
                for (index, entry), place in zip(sheet, places, strict=False)
            ),
            *page_dots("table", number, len(sheets), dots),
        )
        for number, sheet in enumerate(sheets)
    ]
    hidden = sum(entry.hidden for entry in entries)
    return drawn[:1] if hidden == len(entries) else drawn[hidden // len(sheets[0]) :]


def _head_text(text: str) -> Text:
    return small_print(text, 24, align="right")


def _figure(text: str, size: float, colour: str = "white") -> Text:
    return Text(text, size, colour, "display", "right")


def _layout(entries: Sequence[TableRow], heads: tuple[str, ...], row: Box) -> _Layout:
    size = max(READABLE, min(row.h * 0.56, row.w / 22))
    columns = zip_longest(heads[::-1], *(entry.cells[::-1] for entry in entries), fillvalue="")
    widths = tuple(
        max(
            min(_head_text(head).width(), 130),
            _figure(max(cells, key=len), READABLE if order else size).width(),
        )
        for order, (head, *cells) in enumerate(columns)
    )
    layout = _Layout(size, widths, any(entry.was not in (None, entry.place) for entry in entries))
    # In a narrow place the lesser figures give way to the names.
    while len(layout.widths) > 1 and row.h > _LEAST_ROW and _parts(row, layout).name.w < _LEAST_NAME * 0.8:
        layout = layout._replace(widths=layout.widths[:-1])
    return layout


class _Parts(NamedTuple):
    rank: Box
    move: Box
    mark: Box
    name: Box
    figures: list[Box]  # from the right


def _parts(box: Box, layout: _Layout) -> _Parts:
    side = min(box.h - 4, max(46, layout.size * 1.25))
    rank, rest = box.inset(8, 1).cut_left(side * 2.3, 6)
    move, rest = rest.cut_left(84 * layout.moves, 6)
    mark, rest = rest.cut_left(side, side * 0.25)
    figures, rest = [], rest.cut_right(10)[1]
    for width in layout.widths:
        cell, rest = rest.cut_right(width, 14)
        figures.append(cell)
    return _Parts(rank.centred(rank.w, side), move, mark.centred(side), rest, figures)


def _heads(heads: tuple[str, ...], layout: _Layout, row: Box) -> Piece:
    cells = (cell._replace(h=_HEADS - 2) for cell in _parts(row, layout).figures)
    return Piece(("column heads", row.x), tuple(map(Sprite, map(_head_text, heads[::-1]), cells)), "fade")


def _row(index: int, entry: TableRow, fitted: names.Names, layout: _Layout, lit: bool, box: Box) -> Piece:
    finish = "faint" if entry.hidden else "brass" if lit else "plate" if box.h > 64 else "glass"
    parts = _parts(box, layout)
    medal = None if entry.hidden or lit else MEDALS.get(entry.place)
    colour = "ink" if medal or lit else "pale"
    place = Text(ordinal(entry.place), max(READABLE, layout.size * 0.8), colour, "display", least=READABLE)
    sprites = [
        plate(box, finish),
        *([plate(parts.rank, medal, "slant")] if medal else []),
        Sprite(place, parts.rank),
    ]
    if entry.hidden:
        sprites.append(Sprite(Icon("dots", "dim"), parts.mark))
    else:
        sprites += token(entry.team, parts.mark) if entry.team is not None else ()
        sprites += [*_move(entry, lit, parts.move), Sprite(fitted.text(entry.name, ink(finish)), parts.name)]
    for order, (text, cell) in enumerate(zip(entry.cells[::-1], parts.figures, strict=False)):
        figure = _figure(text, READABLE, ink(finish)) if order else _figure(text, layout.size, bright(finish))
        sprites.append(Sprite(figure, cell))
    return Piece(("row", index), tuple(sprites), "flip", (entry.hidden, entry.name))


def _move(entry: TableRow, lit: bool, box: Box) -> list[Sprite]:
    """How many places it has gone up or down."""
    if entry.was is None or entry.was == entry.place:
        return []
    sign, colour = ("up", "green+35") if entry.place < entry.was else ("down", "red+40")
    colour = "ink" if lit else colour
    arrow, figure = box.cut_left(32, 2)
    places = Text(str(abs(entry.was - entry.place)), READABLE, colour, align="left")
    return [Sprite(Icon(sign, colour), arrow.centred(32)), Sprite(places, figure)]
