"""Teams in a list, each with a sign and a few words: who climbed and who fell, or what each one answered."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from quiznight.board.art.icons import Medal
from quiznight.board.art.lettering import READABLE, Text
from quiznight.board.geometry import Box
from quiznight.board.scene import Piece, Sprite
from quiznight.board.screens import names
from quiznight.board.screens.kit import (
    PAGE_SECONDS,
    Parts,
    Pieces,
    bright,
    in_pages,
    ink,
    kept,
    kept_briefly,
    page_dots,
    plate,
    token,
    turning,
)

RIGHT, WRONG = Medal("green+15", "tick"), Medal("red", "cross", "white")
CLIMBED, FELL, STAYED = Medal("green+15", "up"), Medal("red", "down", "white"), Medal("dim", "level")

_LEAST_ROW, _TALLEST_ROW, _GAP = 52, 132, 6
_LEAST_NAME = 300
_WIDEST_ROW = 1400
_MOST_IN_ONE_COLUMN = 8
_DOTS, _BADGE = 24, 48


class Entry(NamedTuple):
    number: int
    name: str
    figure: str = ""
    finish: str = "glass"
    sign: Medal | None = None
    badges: tuple[Medal, ...] = ()  # up to four small ones
    detail: str = ""  # before the figure


class _Needs(NamedTuple):
    """What a list must have room for."""

    rows: int
    names: frozenset[str]
    figure: str  # the longest
    detail: str
    sign: bool
    badges: int


class _Columns(NamedTuple):
    """Widths that every row shares."""

    figure: float
    detail: float
    sign: bool
    badges: int
    size: float


def team_list(
    key: Hashable,
    entries: Sequence[Entry],
    box: Box,
    everyone: Sequence[str] = (),
    *,
    widest: str = "",
    focus: int | None = None,
    seconds: float = PAGE_SECONDS,
) -> Parts:
    """In as many columns and pages as it takes. The page with the team in `focus` stays.

    `everyone` is the whole room's names, if only some are listed. `widest` is a figure to keep room for.
    """
    if not entries:
        return ()
    needs = _Needs(
        rows=len(entries),
        names=frozenset(everyone or (entry.name for entry in entries)),
        figure=max(widest, *(entry.figure for entry in entries), key=len),
        detail=max((entry.detail for entry in entries), key=len),
        sign=any(entry.sign for entry in entries),
        badges=max(len(entry.badges) for entry in entries),
    )
    places, shared, fitted = _layout(needs, box)
    pages = in_pages(entries, len(places))
    drawn = [
        (
            *(
                piece
                for entry, place in zip(page, places, strict=False)
                for piece in _row(key, entry, fitted.text(entry.name, _ink(entry.finish)), shared, place)
            ),
            *page_dots(key, number, len(pages), box.cut_bottom(_DOTS)[0]),
        )
        for number, page in enumerate(pages)
    ]
    held = [parts for parts, page in zip(drawn, pages, strict=True) if any(e.number == focus for e in page)]
    return turning((key, "pages"), held or drawn, seconds)


@kept_briefly
def _layout(needs: _Needs, box: Box) -> tuple[list[Box], _Columns, names.Names]:
    """The places of a page's rows, and what they share. A press that changes one row seldom changes it."""

    def widths(size: float, row: float) -> tuple[float, float]:
        figure = min(_figure(needs.figure, size).width(), row * 0.45) if needs.figure else 0
        return figure, min(_figure(needs.detail, size).width(), row * 0.4) if needs.detail else 0

    narrowest = _LEAST_NAME + 90 + sum(widths(READABLE, box.w)) + 50 * needs.sign + 56 * bool(needs.badges)
    most_columns = max(1, int(box.w // narrowest))
    rows = max(1, int((box.h + _GAP) // (_LEAST_ROW + _GAP)))
    if needs.rows > rows * most_columns:
        box = box.cut_bottom(_DOTS)[1]
        rows = max(1, int((box.h + _GAP) // (_LEAST_ROW + _GAP)))
    on_a_page = len(in_pages(range(needs.rows), rows * most_columns)[0])
    columns = -(-on_a_page // rows)
    if columns == 1 and needs.rows > _MOST_IN_ONE_COLUMN and box.w / 2 > narrowest + 200:
        columns = 2
    places = _places(on_a_page, columns, box)
    size = max(READABLE, min(places[0].h * 0.5, places[0].w / 18))
    shared = _Columns(*widths(size, places[0].w), needs.sign, needs.badges, size)
    return places, shared, names.fitted(needs.names, _parts(places[0], shared)[1], size)


def _places(count: int, columns: int, box: Box) -> list[Box]:
    rows = -(-count // columns)
    height = min(box.h, rows * (_TALLEST_ROW + _GAP) - _GAP)
    gap = _GAP if rows > 8 else min(2 * _GAP, (height - rows * _LEAST_ROW) / max(1, rows - 1))
    return box.centred(min(box.w, _WIDEST_ROW * columns), height).lists(count, columns, _TALLEST_ROW, gap)


def _ink(finish: str) -> str:
    return "pale" if finish == "faint" else ink(finish)


def _figure(text: str, size: float, colour: str = "white") -> Text:
    return Text(text, size, colour, align="right", least=READABLE)


def _parts(box: Box, shared: _Columns) -> tuple[Box, Box, Box, Box, Box, Box]:
    """The token, the name, the badges, the detail, the figure and the sign."""
    side = min(box.h - 8, 84, max(44, box.w / 13))
    mark, rest = box.inset(side / 5, 2).cut_left(side, side / 5)
    sign, rest = rest.cut_right(side * 0.9 * shared.sign, 10 * shared.sign)
    figure, rest = rest.cut_right(shared.figure, 24 if shared.detail else 8)
    detail, rest = rest.cut_right(shared.detail, 8 * bool(shared.detail))
    abreast = shared.badges if box.w > 1000 else min(1, shared.badges)
    badges, name = rest.cut_right(_BADGE * abreast, 8 * bool(abreast))
    return mark.centred(side), name, badges, detail, figure, sign.centred(sign.w)


@kept
def _row(key: Hashable, entry: Entry, name: Text, shared: _Columns, box: Box) -> Pieces:
    mark, words, badges, detail, figure, sign = _parts(box, shared)
    sprites = [plate(box, entry.finish), *token(entry.number, mark), Sprite(name, words)]
    if entry.detail:
        sprites.append(Sprite(_figure(entry.detail, shared.size, _ink(entry.finish)), detail))
    if entry.sign:
        sprites.append(Sprite(entry.sign, sign))
    cells = badges.centred(badges.w, _BADGE).tiles(len(entry.badges), (_BADGE - 4, _BADGE - 4), 2)
    sprites += (
        Sprite(badge, cell.centred(min(cell.w, cell.h)))
        for badge, cell in zip(entry.badges, cells, strict=True)
    )
    row = Piece((key, entry.number), tuple(sprites), "pop", (entry.finish, entry.sign))
    # It stands apart, since it often changes while the rest of the row does not.
    number = Sprite(_figure(entry.figure, shared.size, bright(entry.finish)), figure)
    return (row, Piece((key, entry.number, "figure"), (number,), "fade")) if entry.figure else (row,)
