"""The last screen: who won, and how everybody did."""

from quiznight.board.geometry import Box
from quiznight.board.screens import podium
from quiznight.board.screens.kit import Parts, kept_in_passing
from quiznight.games.pyramid.view import Contestant, PyramidScreen
from quiznight.views.room import TableRow
from quiznight.words import ngettext


@kept_in_passing
def over(screen: PyramidScreen, body: Box) -> Parts:
    merits = {side.number: (side.number in screen.winners, side.money) for side in screen.teams}
    rows = [
        TableRow(
            side.place or 1 + sum(other > merits[side.number] for other in merits.values()),
            side.name,
            (_prize(screen, side),),
            side.number,
        )
        for side in screen.teams
    ]
    return podium.of_a_game(sorted(rows, key=lambda row: row.place), screen.winners, body)


def _prize(screen: PyramidScreen, side: Contestant) -> str:
    """When everyone plays, most teams have words and no money."""
    if screen.everyone and not side.money:
        return ngettext("{count} word", "{count} words", side.words)
    return side.money_text
