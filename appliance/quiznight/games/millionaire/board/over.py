"""The last screen: who won, and how everybody did."""

from quiznight.board.geometry import Box
from quiznight.board.screens import podium
from quiznight.board.screens.kit import Parts, kept_in_passing
from quiznight.games.millionaire.view import MillionaireScreen
from quiznight.views.room import TableRow


@kept_in_passing
def over(screen: MillionaireScreen, body: Box) -> Parts:
    teams = sorted(screen.teams, key=lambda team: (team.place or 0, -team.rung))
    climbed = any(team.rung for team in teams)  # nobody does in a play-off
    rows = [
        TableRow(team.place or order, team.name, (screen.ladder[team.rung] if climbed else "",), team.number)
        for order, team in enumerate(teams, 1)
    ]
    return podium.of_a_game(rows, screen.winners, body)
