#!/usr/bin/env python3
"""Draws the sample maps in samples/. Needs Pillow and the DejaVu fonts; the result is the same on every run."""
import math
import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
BLACK, UNKNOWN, WHITE = 0, 205, 255

Room = tuple[int, int]
Box = tuple[float, float, float, float]


def carve(first: Room, neighbours: Callable[[int, int], list[Room]], dice: random.Random) -> list[tuple[Room, Room]]:
    """The doors of a maze with one way between any two rooms, by a depth-first walk."""
    doors: list[tuple[Room, Room]] = []
    trail, seen = [first], {first}
    while trail:
        fresh = [room for room in neighbours(*trail[-1]) if room not in seen]
        if fresh:
            room = fresh[int(dice.random() * len(fresh))]
            doors.append((trail[-1], room))
            trail.append(room)
            seen.add(room)
        else:
            trail.pop()
    return doors


def carve_doors(side: int, dice: random.Random) -> list[tuple[Room, Room]]:
    """The same for side x side rooms."""

    def neighbours(x: int, y: int) -> list[Room]:
        near = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
        return [room for room in near if 0 <= min(room) and max(room) < side]

    return carve((0, 0), neighbours, dice)


def labyrinth() -> Image.Image:
    """30x30: corridors two cells wide, and a few cracks of one cell that only the standard route can take."""
    dice = random.Random(241)
    first = [0, 3, 6, 9, 12, 16, 19, 22, 25, 28]
    last = [start - 2 for start in first[1:]] + [29]
    picture = Image.new("L", (30, 30), BLACK)
    pen = ImageDraw.Draw(picture)
    for door in carve_doors(len(first), dice):
        (x, y), (u, v) = sorted(door)
        pen.rectangle((first[x], first[y], last[u], last[v]), WHITE)
    for x, y in ((2, 1), (4, 3), (6, 6), (8, 7)):
        pen.point((last[x] + 1, first[y]), WHITE)
        pen.point((first[y], last[x] + 1), WHITE)
    return picture


def drawn_maze() -> Image.Image:
    """As in a puzzle book: thin walls, a margin, and an opening at the top and at the bottom."""
    side, pitch, wall, margin = 16, 24, 3, 20
    size = side * pitch + wall + 2 * margin
    picture = Image.new("L", (size, size), WHITE)
    picture.paste(BLACK, (margin, margin, size - margin, size - margin))
    openings = [((2, -1), (2, 0)), ((13, side - 1), (13, side))]
    for door in carve_doors(side, random.Random(7)) + openings:
        (x, y), (u, v) = ((margin + pitch * column, margin + pitch * row) for column, row in sorted(door))
        picture.paste(WHITE, (x + wall, y + wall, u + pitch, v + pitch))
    return picture


def ring_doors(rooms: list[int], dice: random.Random) -> set[frozenset[Room]]:
    """The doors of a round maze. Ring r has rooms[r] rooms, and one door leads to the chamber, which is ring 0."""

    def neighbours(ring: int, index: int) -> list[Room]:
        near = [(ring, (index + step) % rooms[ring]) for step in (1, -1)] * 2  # long arcs look best
        if ring > 1:
            near.append((ring - 1, index * rooms[ring - 1] // rooms[ring]))
        if ring + 1 < len(rooms):
            split = rooms[ring + 1] // rooms[ring]
            near += [(ring + 1, index * split + part) for part in range(split)]
        return near

    return {frozenset(door) for door in [((0, 0), (1, 0)), *carve((1, 0), neighbours, dice)]}


def round_maze() -> Image.Image:
    """Drawn with unsteady felt pens on cream paper: from a green dot in the opening to a red sun."""
    rooms, pitch, middle, fine = [1, 12, 12, 24, 24, 24, 48, 48, 48], 34, 360, 3
    doors = ring_doors(rooms, random.Random(11))
    picture = Image.new("RGB", (2 * middle * fine,) * 2, (253, 247, 232))
    pen = ImageDraw.Draw(picture)

    def dab(radius: float, turn: float, size: float, colour: tuple[int, ...]) -> None:
        x, y = radius * math.sin(turn * math.tau), -radius * math.cos(turn * math.tau)
        x, y = x + 2.2 * math.sin(y / 29 + x / 83), y + 2.2 * math.sin(x / 33 - y / 71)
        size *= 1 + 0.13 * math.sin(x / 17) * math.cos(y / 13)
        pen.ellipse([(middle + at + side * size) * fine for side in (-1, 1) for at in (x, y)], colour)

    def wall(rings: tuple[int, int], turns: tuple[float, float]) -> None:
        for step in range(61):
            ring, turn = (first + (last - first) * step / 60 for first, last in (rings, turns))
            share = ring / len(rooms)
            colour = tuple(round(inner + (outer - inner) * share) for inner, outer in ((96, 24), (36, 52), (104, 104)))
            dab((ring + 0.5) * pitch, turn, 3.2, colour)

    for ring, count in list(enumerate(rooms))[1:]:
        for index in range(count):
            start, end = index / count, (index + 1) / count
            if {(ring, index), (ring - 1, index * rooms[ring - 1] // count)} not in doors:
                wall((ring, ring), (start, end))
            if {(ring, index), (ring, (index + 1) % count)} not in doors:
                wall((ring, ring + 1), (end, end))
            if ring + 1 == len(rooms) and index != count // 2:
                wall((ring + 1, ring + 1), (start, end))
    dab(len(rooms) * pitch, 0.5 + 0.5 / rooms[-1], 11, (20, 170, 70))
    dab(0, 0, 17, (244, 72, 32))
    for ray in range(12):
        for radius in range(16, 28):
            dab(radius, ray / 12, (30 - radius) / 4, (244, 72, 32))
    return picture.reduce(fine).quantize(32, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


class Plan:
    """A picture that is drawn in metres from its top left corner."""

    def __init__(self, width: float, height: float, resolution: float, grey: int) -> None:
        self.resolution = resolution
        self.picture = Image.new("RGB", (round(width / resolution), round(height / resolution)), (grey,) * 3)

    def fill(self, box: Box, colour: int | tuple[int, int, int]) -> None:
        left, top, right, bottom = (round(metres / self.resolution) for metres in box)
        self.picture.paste((colour,) * 3 if isinstance(colour, int) else colour, (left, top, right, bottom))

    def outline(self, box: Box, thickness: float, inside: int) -> None:
        left, top, right, bottom = box
        self.fill(box, BLACK)
        self.fill((left + thickness, top + thickness, right - thickness, bottom - thickness), inside)


def warehouse() -> Image.Image:
    """As a laser sees it: surfaces are occupied, and what lies behind them is unknown."""
    plan = Plan(24, 16, 0.05, UNKNOWN)
    plan.outline((0.5, 0.5, 23.5, 15.5), 0.15, WHITE)
    for row in range(4):
        top = 2.2 + 2.6 * row
        for left, right in ((4.5, 12.6), (13.0 if row % 2 else 14.2, 21.5)):
            plan.outline((left, top, right, top + 1.1), 0.1, UNKNOWN)
    for left, top in (
        (2.0, 3.0),
        (1.4, 7.2),
        (2.9, 9.6),
        (8.0, 6.1),
        (16.5, 8.65),
        (7.0, 13.2),
        (8.6, 13.2),
        (13.5, 12.2),
        (18.0, 13.6),
        (22.0, 6.0),
    ):
        plan.outline((left, top, left + 1.2, top + 0.9), 0.1, UNKNOWN)
    return plan.picture.convert("L")


WAREHOUSE_KEYS = """image: warehouse.png
mode: trinary
resolution: 0.05
origin: [-12.0, -8.0, 0.0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
"""


class Drawing(Plan):
    """An architect's drawing. It is made three times as fine as it is saved, to smooth its lines."""

    FINENESS, INK = 3, (70, 70, 70)

    def __init__(self, width: float, height: float, resolution: float) -> None:
        super().__init__(width, height, resolution / self.FINENESS, WHITE)
        self.pen = ImageDraw.Draw(self.picture)
        self.font = ImageFont.truetype("DejaVuSans.ttf", 12 * self.FINENESS)

    def pixels(self, *metres: float) -> list[float]:
        return [each / self.resolution for each in metres]

    def line(self, *metres: float) -> None:
        self.pen.line(self.pixels(*metres), self.INK, self.FINENESS)

    def label(self, x: float, y: float, text: str) -> None:
        self.pen.text((x / self.resolution, y / self.resolution), text, "black", self.font, "mm")

    def swing(self, x: float, y: float, radius: float, shut: float, opened: float) -> None:
        """A door that is hinged at x,y. The angles are in degrees, clockwise from the east."""
        turns = (math.radians(shut + (opened - shut) * step / 16) for step in range(17))
        self.line(*(c for turn in turns for c in (x + radius * math.cos(turn), y + radius * math.sin(turn))), x, y)

    def window(self, box: Box) -> None:
        left, top, right, bottom = box
        self.fill(box, WHITE)
        for share in (0.05, 0.5, 0.95):
            x, y = left + share * (right - left), top + share * (bottom - top)
            self.line(*((left, y, right, y) if right - left > bottom - top else (x, top, x, bottom)))

    def table(self, box: Box, chairs: list[tuple[float, float]]) -> None:
        self.pen.rectangle(self.pixels(*box), (240, 234, 222), self.INK, self.FINENESS)
        for x, y in chairs:
            seat = self.pixels(x - 0.21, y - 0.21, x + 0.21, y + 0.21)
            self.pen.rounded_rectangle(seat, 12, "white", self.INK, self.FINENESS)


def build_offices(plan: Drawing) -> None:
    plan.outline((0.9, 0.9, 23.1, 12.6), 0.3, WHITE)
    for top in (5.4, 7.65):
        plan.fill((0.9, top, 23.1, top + 0.15), BLACK)
    for left in (5.4, 9.9, 14.4, 18.9):
        plan.fill((left, 0.9, left + 0.15, 5.4), BLACK)
    for left in (8.4, 12.0, 14.4):
        plan.fill((left, 7.8, left + 0.15, 12.6), BLACK)
    for left, width in ((3.9, 0.96), (6.0, 0.96), (12.9, 0.96), (15.0, 0.96), (19.5, 0.78)):
        plan.fill((left, 5.4, left + width, 5.55), WHITE)
        plan.swing(left, 5.4, width, 0, -90)
    for left, width in ((6.6, 1.2), (9.0, 0.96), (12.15, 2.25), (15.3, 1.5)):
        plan.fill((left, 7.65, left + width, 7.8), WHITE)
    for left, width in ((6.6, 1.2), (9.0, 0.96), (15.3, 0.75)):
        plan.swing(left, 7.8, width, 0, 90)
    plan.swing(16.8, 7.8, 0.75, 180, 90)
    for way_out in ((0.9, 6.0, 1.2, 7.2), (12.6, 12.3, 13.95, 12.6)):
        plan.fill(way_out, (0, 170, 60))
    plan.swing(1.2, 6.0, 1.2, 90, 0)
    plan.swing(12.6, 12.3, 1.35, 0, -90)
    for left in (2.1, 6.6, 11.1, 15.6, 19.8):
        plan.window((left, 0.9, left + 2.4, 1.2))
    for left in (1.8, 5.1, 15.9, 19.5):
        plan.window((left, 12.3, left + 2.4, 12.6))
    plan.window((22.8, 6.0, 23.1, 7.2))


def furnish_offices(plan: Drawing) -> None:
    for number, left in enumerate((2.4, 6.9, 11.4, 15.9, 20.1), 1):
        plan.table((left, 2.1, left + 1.8, 2.9), [(left + 0.9, 1.8)])
        plan.label(left + 0.9, 3.6, f"Office {number}")
    plan.table((2.7, 9.6, 6.3, 10.8), [(x, y) for x in (3.3, 4.1, 4.9, 5.7) for y in (9.3, 11.1)])
    for left in (17.7, 20.7):
        plan.table((left, 9.3, left + 0.9, 11.4), [(x, y) for x in (left - 0.3, left + 1.2) for y in (9.8, 10.9)])
    for top in (8.1, 9.5, 10.9):
        plan.table((11.4, top, 11.94, top + 1.3), [])
    for x, y, name in (
        (4.5, 8.4, "Meeting room"),
        (10.0, 10.2, "Store"),
        (19.6, 8.4, "Canteen"),
        (9.9, 6.6, "Corridor"),
    ):
        plan.label(x, y, name)
    plan.line(0.9, 0.54, 23.1, 0.54)
    for x in (0.9, 23.1):
        plan.line(x, 0.36, x, 0.72)
    plan.label(12, 0.3, "22.20 m")


def floor_plan() -> Image.Image:
    """Offices along a corridor, at 0.03 m a pixel, with two green exits. One office has a door of only 0.78 m."""
    plan = Drawing(24, 13.5, 0.03)
    build_offices(plan)
    furnish_offices(plan)
    return plan.picture.reduce(plan.FINENESS)


def terrain_cost(x: int, y: int) -> int:
    """Road 1, grass 2, forest 5, marsh 9, and 0 for the river."""
    from_river = abs(x - 44 - 9 * math.sin(y / 8))
    if abs(y - 46 + 7 * math.sin(x / 14)) < 1.2 or (y in (9, 10) and from_river < 7):
        return 1
    if from_river < 2.5:
        return 0
    if from_river < 6:
        return 9
    return 5 if math.sin(x / 7 + 1) * math.cos(y / 6) + math.sin((x + y) / 13) / 2 > 0.4 else 2


def terrain() -> tuple[Image.Image, Image.Image]:
    """The map and its costs."""
    costs = Image.new("L", (96, 64))
    costs.putdata([terrain_cost(x, y) for y in range(costs.height) for x in range(costs.width)])
    return costs.point(lambda cost: WHITE if cost else BLACK), costs


NO_DATA, NO_DATA_TAG = -9999, 42113  # the tag is GDAL's


def island_height(x: float, y: float) -> float:
    """Metres above the sea, where a cell is 30 m."""
    hills = ((44, 50, 25, 330), (82, 36, 18, 430), (92, 66, 14, 170), (26, 24, 13, 130), (50, 52, 7, -420))
    rise = sum(top * math.exp(-((x - u) ** 2 + (y - v) ** 2) / spread**2) for u, v, spread, top in hills)
    return rise * (1 + 0.12 * math.sin(x / 4 + y / 7) * math.cos(y / 5)) - 22


def island_minutes(x: int, y: int) -> float:
    """To walk across a cell up its steepest slope, by Tobler's hiking function, up to 6. Water has no data."""
    if island_height(x, y) < 0:
        return NO_DATA
    east = island_height(x + 0.5, y) - island_height(x - 0.5, y)
    south = island_height(x, y + 0.5) - island_height(x, y - 0.5)
    metres_a_minute = 100 * math.exp(-3.5 * (math.hypot(east, south) / 30 + 0.05))
    return round(min(30 / metres_a_minute, 6), 2)


def island() -> Image.Image:
    """A cost surface of 32-bit floats, as a GIS would export it."""
    minutes = Image.new("F", (128, 96))
    minutes.putdata([island_minutes(x, y) for y in range(minutes.height) for x in range(minutes.width)])
    return minutes


def main() -> None:
    ground, costs = terrain()
    pictures = {
        "labirint.png": labyrinth(),
        "labirint.bmp": labyrinth().convert("RGB"),
        "warehouse.png": warehouse(),
        "maze.png": drawn_maze(),
        "round-maze.png": round_maze(),
        "floorplan.png": floor_plan(),
        "terrain.png": ground,
        "terrain-costs.png": costs,
    }
    for name, picture in pictures.items():
        picture.save(SAMPLES / name)
    island().save(SAMPLES / "island.tif", compression="tiff_adobe_deflate", tiffinfo={NO_DATA_TAG: str(NO_DATA)})
    (SAMPLES / "warehouse.yaml").write_text(WAREHOUSE_KEYS)


if __name__ == "__main__":
    main()
