"""Choosing havens: the ladder across the whole screen, with a lane for each team's shield."""

from quiznight.board.art.icons import Icon, Medal
from quiznight.board.art.lettering import READABLE, Text
from quiznight.board.art.panels import Beam
from quiznight.board.geometry import Box
from quiznight.board.palette import team_colour
from quiznight.board.scene import Piece, Scene, Spot, Sprite
from quiznight.board.screens import names, team_list
from quiznight.board.screens.kit import GAP, LINE, Parts, Pieces, kept, kept_briefly, plate, ribbon, token
from quiznight.games.millionaire.board import ladder
from quiznight.games.millionaire.view import Climber, MillionaireScreen
from quiznight.words import _

_PRIZES = 240
_FEET = 100
_NAMED_LANE = 340
_MOST_LISTED = 24  # on one page, as every team is choosing at once
_FIXED, _UNFIXED = Medal("green+15", "lock"), Medal("pale", "shield")


def havens(screen: MillionaireScreen, body: Box) -> Scene | Parts:
    """Where the lanes are too narrow for names, a list takes their place, for as long as that fits."""
    count = len(screen.teams)
    if (body.w - _PRIZES) / _NAMED_LANE < count <= _MOST_LISTED:
        return _listed(screen, body)
    steps, lanes = _chart(screen.ladder, screen.haven, count, body)
    fitted = (
        names.fitted((team.name for team in screen.teams), _foot_parts(lanes[0])[1], 44)
        if count <= _MOST_LISTED
        else None
    )
    scene: Scene = list(steps)
    for team, lane in zip(screen.teams, lanes, strict=True):
        name = fitted.text(team.name) if fitted else None
        scene += _lane(team.number, name, team.haven, team.haven_fixed, screen.ladder, lane)
    return scene


def _listed(screen: MillionaireScreen, body: Box) -> Parts:
    def entry(team: Climber) -> team_list.Entry:
        finish, sign = ("won", _FIXED) if team.haven_fixed else ("plate", _UNFIXED)
        return team_list.Entry(team.number, team.name, screen.ladder[team.haven], finish, sign)

    top, rest = body.cut_top(76, GAP)
    safe = _("{prize} is safe for all. Choose a second haven", prize=screen.ladder[screen.haven])
    return (
        ribbon("safe for all", safe, top, "gilt", 44),
        *team_list.team_list(
            "havens", [entry(team) for team in screen.teams], rest, widest=screen.ladder[-2]
        ),
    )


@kept_briefly
def _chart(prizes: tuple[str, ...], haven: int, teams: int, body: Box) -> tuple[Pieces, tuple[Box, ...]]:
    body = body.centred(min(body.w, _PRIZES + 40 + 500 * max(2, teams)), body.h)
    pieces = []
    for rung, place in enumerate(ladder.rungs(body.cut_bottom(_FEET, 6)[1], len(prizes) - 1), 1):
        sprites = list(ladder.rung(prizes, rung, haven, place))
        if rung == haven:
            words = Text(_("Safe for every team"), READABLE, align="left", least=READABLE)
            icon, label = place.cut_left(_PRIZES)[1].centred(words.width() + 44, place.h).cut_left(34, 10)
            sprites += [Sprite(Icon("shield"), icon.centred(34)), Sprite(words, label)]
        pieces.append(Piece(("haven rung", rung), tuple(sprites), "open"))
    return tuple(pieces), tuple(body.cut_left(_PRIZES)[1].inset(4).grid(teams, 1, 8 if teams <= 12 else 2))


@kept
def _lane(
    team: int, name: Text | None, haven: int, fixed: bool, prizes: tuple[str, ...], lane: Box
) -> Pieces:
    cell = ladder.rungs(lane.cut_bottom(_FEET, 6)[1], len(prizes) - 1)[haven - 1]
    if name is None:
        sprites = token(team, cell.centred(min(cell.w, cell.h)), shield=True)
    else:
        cell = cell.centred(min(cell.w, 320), cell.h)
        mark, words = cell.inset(18).cut_left(cell.h - 10, 4)
        sprites = (
            plate(cell, team_colour(team), "point"),
            Sprite(Icon("lock" if fixed else "shield", "ink"), mark.centred(mark.w)),
            Sprite(Text(prizes[haven], READABLE, "ink", least=READABLE), words),
        )
    return (*_foot(team, name, fixed, len(prizes) - 1, lane), Piece(("haven", team), sprites, "glide"))


def _foot_parts(lane: Box) -> tuple[Box, Box, Box]:
    mark, words = lane.cut_bottom(_FEET)[0].inset(10, 1).cut_left(LINE, 10)
    state, words = words.cut_right(40, 4)
    return mark, words, state


@kept
def _foot(team: int, name: Text | None, fixed: bool, top: int, lane: Box) -> Pieces:
    foot, track = lane.cut_bottom(_FEET, 6)
    cells = enumerate(ladder.rungs(track, top), 1)
    spots = (Sprite(None, cell, Spot("haven", rung, team)) for rung, cell in cells)
    sprites = [plate(foot, "won" if fixed else "plate")]
    if name:
        mark, words, state = _foot_parts(lane)
        sprites.append(Sprite(name, words))
    else:
        mark, state = foot.inset(1, 4).grid(1, 2, 2)
    sprites += token(team, mark.centred(min(mark.w, mark.h)))
    if fixed:
        sprites.append(Sprite(_FIXED, state.centred(min(state.w, state.h))))
    beam = Sprite(Beam(team_colour(team), 46), track.centred(min(track.w - 8, 230), track.h))
    return Piece(("lane", team), (beam, *spots)), Piece(("foot", team), tuple(sprites), "pop", fixed)
