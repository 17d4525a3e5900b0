import threading

import pytest

from quiznight.board.art import pictures
from quiznight.board.art.icons import Icon
from quiznight.board.art.scenery import Ring
from quiznight.board.art.vector import around
from quiznight.board.geometry import Box
from quiznight.board.scene import Piece, Sprite
from quiznight.board.screens.compose import compose
from quiznight.board.screens.kit import plate
from quiznight.board.slideshow import opening
from quiznight.board.stage import Stage
from quiznight.board.still import frame, save_frame
from quiznight.errors import Problem
from quiznight.settings.venue import VenueSettings
from quiznight.values import replace
from quiznight.views.countdown import LEDS
from quiznight.views.room import JoinScreen, RoomView
from tests.board import samples

import pygame  # isort: skip

SIZE = (640, 360)
VENUE = VenueSettings()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


class Rig:
    """Its `screen` gets only the parts that the stage says have changed."""

    def __init__(self, size=SIZE):
        self.surface, self.screen = pygame.Surface(size, 0, 32), pygame.Surface(size, 0, 32)
        self.stage, self.now = Stage(self.surface, VENUE), 0.0
        self.stage.settle([])
        self.screen.blit(self.surface)

    def pieces(self, room):
        return opening(compose(room, 0, self.stage.viewport.width, VENUE))

    def step(self, room):
        dirty = self.stage.play(self.pieces(room), self.now)
        for rect in dirty:
            self.screen.blit(self.surface, rect, rect)
        return dirty

    def finish(self, room):
        self.step(room)
        while (due := self.stage.next_frame(self.now)) is not None:
            self.now = due + 0.12
            self.step(room)


@pytest.mark.parametrize("teams", [2, 32])
def test_drawing_only_what_changed_ends_as_a_full_redraw_does(teams):
    rig, rooms = Rig(), list(samples.screens(teams).items())
    for (name, room), (_, passing) in zip(rooms, rooms[5:] + rooms, strict=False):
        rig.finish(room)
        assert pixels(rig.screen) == pixels(frame(room, VENUE, 0, SIZE)), name
        if name in ("question", "result", "over", "turn"):  # cut another screen's movement short
            rig.step(passing)
            rig.now += 0.1
            rig.step(passing)


def test_nothing_is_drawn_at_rest():
    rig, room = Rig(), samples.screens(8)["over"]
    rig.finish(room)
    rig.now += 100
    assert rig.step(room) == []


@pytest.mark.parametrize(
    ("phase", "change"), [("question", {"locked": True}), ("havens", {"haven": 12})], ids=["lock", "haven"]
)
def test_a_press_shows_in_the_first_frame_and_repaints_little(phase, change):
    rig = Rig()
    rig.finish(RoomView(samples.millionaire(32, phase=phase)))
    before = pixels(rig.screen)
    dirty = rig.step(RoomView(samples.millionaire(32, phase=phase, each=lambda n: change if n == 1 else {})))
    assert pixels(rig.screen) != before
    assert sum(rect.w * rect.h for rect in dirty) < SIZE[0] * SIZE[1] / 20


def test_a_figure_that_changes_on_a_wide_row_is_repainted_alone():
    rig = Rig()
    rig.finish(RoomView(samples.millionaire(7, phase="havens")))
    for haven in (14, 1, 12):
        moved = samples.millionaire(
            7, phase="havens", each=lambda n, to=haven: {"haven": to} if n == 1 else {}
        )
        dirty = rig.step(RoomView(moved))
        assert pixels(rig.screen) == pixels(frame(RoomView(moved), VENUE, 0, SIZE))
        assert 0 < sum(rect.w for rect in dirty) < SIZE[0] / 5


def test_only_the_sprites_that_differ_are_repainted():
    rig, row, mark = Rig(), Box(0, 0, 1500, 100), Box(20, 10, 80, 80)
    signs = [[], ["tick"], ["cross"], []]
    for step, sign in enumerate(signs):
        scene = [Piece("row", (plate(row, "glass"), *(Sprite(Icon(each), mark) for each in sign)))]
        dirty, whole = rig.stage.play(scene, step), pygame.Surface(SIZE, 0, 32)
        Stage(whole, VENUE).settle(scene)
        assert pixels(rig.surface) == pixels(whole)
        assert dirty == [rig.stage.viewport.pixels(mark if step else row)]


@pytest.mark.parametrize("lit", range(LEDS + 1))
def test_the_ring_lights_as_many_as_the_bar(lit):
    look = Rig().stage.look
    ring = Ring(lit, "accent").draw((200, 200), look).surface
    on, off = look.palette.colour("accent"), look.palette.colour("ground+7")
    for into_each in (4, 18, 32):  # degrees
        seen = [ring.get_at(around(100, 100, 82, 36 * led + into_each)) for led in range(LEDS)]
        assert seen == [on] * lit + [off] * (LEDS - lit)
    assert ring.get_at((100, 100)).a == ring.get_at(around(100, 100, 82, 36)).a == 0


@pytest.mark.parametrize("name", ["turn", "circle"])
def test_the_word_is_gone_from_the_first_frame_of_a_pause(name):
    playing = samples.screens(2)[name]
    playing = replace(playing, screen=replace(playing.screen, face_away=True))
    frames = []
    for word in ("Chlorine", "Whistle"):
        rig = Rig()
        rig.finish(replace(playing, screen=replace(playing.screen, tv_words=(word,))))
        rig.step(replace(playing, screen=replace(playing.screen, tv_words=()), paused=True))
        frames.append(pixels(rig.screen))
    assert frames[0] == frames[1]


@pytest.mark.parametrize("name", ["question", "turn", "havens", "circle"])
def test_every_frame_of_a_movement_is_what_a_full_repaint_gives(name):
    patched, repainted, room = Rig(), Rig(), samples.screens(2)[name]
    for _ in range(40):
        for rig in (patched, repainted):
            rig.now += 0.02
            rig.step(room)
        repainted.stage._paint([repainted.surface.get_rect()])
        assert pixels(patched.screen) == pixels(repainted.surface)


def test_a_new_scene_is_whole_in_its_first_frame():
    rig, rooms = Rig(), samples.screens(32)
    rig.finish(rooms["havens"])
    rig.step(rooms["turn"])
    assert rig.stage.whole


def test_prepared_art_is_not_shown_until_its_scene_comes_and_is_not_drawn_again(monkeypatch):
    rig, unprepared, rooms = Rig(), Rig(), samples.screens(8)
    for each in (rig, unprepared):
        each.finish(rooms["question"])
    assert list(rig.stage.prepare(rig.pieces(rooms["result"]), "press"))
    for each in (rig, unprepared):
        each.finish(rooms["clock"])
    assert pixels(rig.surface) == pixels(unprepared.surface)

    list(rig.stage.prepare(rig.pieces(rooms["result"]), "press"))
    unprepared.finish(rooms["result"])
    monkeypatch.setattr(Stage, "_flattened", None)
    rig.finish(rooms["result"])
    assert pixels(rig.screen) == pixels(unprepared.screen)


def test_a_frame_is_saved_at_full_size(tmp_path):
    save_frame(samples.screens(2)["lobby"], VENUE, tmp_path / "board.png", 0)
    assert pygame.image.load(tmp_path / "board.png").size == (1920, 1080)


@pytest.mark.parametrize("name", ["absent/board.png", ".", "nul\0.png"])
def test_an_unwritable_path_is_a_problem(tmp_path, name):
    with pytest.raises(Problem, match="cannot save the picture"):
        save_frame(samples.screens(2)["lobby"], VENUE, tmp_path / name, 0, SIZE)


def count(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (12, 12, 12)).count()


@pytest.fixture
def magenta(tmp_path):
    picture = pygame.Surface((3000, 2000))
    picture.fill("magenta")
    pygame.image.save(picture, tmp_path / "magenta.bmp")
    return str(tmp_path / "magenta.bmp")


def test_a_question_shows_its_picture_and_survives_without_it(magenta, tmp_path):
    def shown(image):
        return frame(RoomView(samples.millionaire(2, picture=image)), VENUE, 0, SIZE)

    (tmp_path / "broken.png").write_text("not a picture")
    assert count(shown(magenta), "magenta") > 10_000
    assert count(shown(str(tmp_path / "broken.png")), "magenta") == 0
    assert pixels(shown(str(tmp_path / "absent.png"))) == pixels(shown(None))


def test_the_board_plays_on_while_a_picture_is_decoded(magenta, monkeypatch):
    decoded, load = threading.Event(), pictures.load
    monkeypatch.setattr(pictures, "load", lambda path: decoded.wait(60) and load(path))
    rig, room = Rig(), RoomView(samples.millionaire(2, picture=magenta))
    for _ in range(300):
        rig.now += 0.02
        rig.step(room)
    assert count(rig.screen, "white") > 100
    assert count(rig.screen, "magenta") == 0
    decoded.set()
    rig.finish(room)
    assert pixels(rig.screen) == pixels(frame(room, VENUE, 0, SIZE))


def test_the_venue_has_its_logo_and_colours(magenta):
    room = samples.screens(2)["question"]
    shown = frame(room, VenueSettings(logo=magenta, backdrop="#005020"), 0, SIZE)
    red, green, blue, _ = pygame.transform.average_color(shown, (0, 100, 30, 150))
    assert count(shown, "magenta") > 300
    assert green > red and green > blue


def test_white_text_still_reads_on_a_white_backdrop():
    shown = frame(samples.screens(2)["message"], VenueSettings(backdrop="#ffffff", accent="#000000"), 0, SIZE)
    assert max(pygame.transform.average_color(shown)[:3]) < 110


def test_overscan_keeps_everything_further_in():
    venue, room = VenueSettings(overscan=10), samples.screens(8)["havens"]
    surface = pygame.Surface(SIZE, 0, 32)
    Stage(surface, venue).settle([])
    changed = pygame.mask.from_threshold(frame(room, venue, 0, SIZE), 0, (1, 1, 1), surface)
    changed.invert()
    inner = pygame.Rect(0, 0, *SIZE).scale_by(0.7).inflate(4, 4)
    assert changed.count() and all(map(inner.contains, changed.get_bounding_rects()))


def test_the_qr_code_has_the_modules_of_its_address():
    import segno

    url = "http://10.42.0.1:8080/"
    shown = frame(RoomView(JoinScreen(url, None)), VENUE, 0, (1280, 720))
    rows = list(segno.make_qr(url, error="m").matrix_iter(border=4))
    white = pygame.mask.from_threshold(shown, "white", (1, 1, 1))
    code = max(white.get_bounding_rects(), key=lambda rect: rect.w * rect.h)
    step = code.w // len(rows)
    read = [
        [shown.get_at((code.x + x * step, code.y + y * step)).r == 0 for x in range(len(rows))]
        for y in range(len(rows))
    ]
    assert read == [list(map(bool, row)) for row in rows]


@pytest.mark.parametrize("size", [(1, 1), (90, 700), (2000, 60)])
def test_a_window_of_any_shape_can_be_drawn(size):
    for room in samples.screens(8).values():
        assert frame(room, VENUE, 0, size).size == size
