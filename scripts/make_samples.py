#!/usr/bin/env python3
"""Draws the sample maps in samples/. Needs Pillow; the result is the same on every run."""
import math
import random
from pathlib import Path

from PIL import Image, ImageDraw

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
BLACK, UNKNOWN, WHITE = 0, 205, 255

Room = tuple[int, int]
Box = tuple[float, float, float, float]


def carve_doors(side: int, dice: random.Random) -> list[tuple[Room, Room]]:
    """The doors of a maze of side x side rooms with one way between any two, by a depth-first walk."""
    doors: list[tuple[Room, Room]] = []
    trail, seen = [(0, 0)], {(0, 0)}
    while trail:
        x, y = trail[-1]
        near = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
        fresh = [room for room in near if room not in seen and 0 <= min(room) and max(room) < side]
        if fresh:
            room = fresh[int(dice.random() * len(fresh))]
            doors.append((trail[-1], room))
            trail.append(room)
            seen.add(room)
        else:
            trail.pop()
    return doors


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
    for left, top in ((2.0, 3.0), (1.4, 7.2), (2.9, 9.6), (8.0, 6.1), (16.5, 8.65), (7.0, 13.2), (8.6, 13.2),
                      (13.5, 12.2), (18.0, 13.6), (22.0, 6.0)):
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


def floor_plan() -> Image.Image:
    """Offices along a corridor, at 0.03 m a pixel, with two green exits. One office has a door of only 0.78 m."""
    plan = Plan(24, 13.5, 0.03, WHITE)
    plan.outline((0.9, 0.9, 23.1, 12.6), 0.3, WHITE)
    for top in (5.4, 7.65):
        plan.fill((0.9, top, 23.1, top + 0.15), BLACK)
    for left in (5.4, 9.9, 14.4, 18.9):
        plan.fill((left, 0.9, left + 0.15, 5.4), BLACK)
    for left in (8.4, 12.0, 14.4):
        plan.fill((left, 7.8, left + 0.15, 12.6), BLACK)
    for left, width in ((3.9, 0.96), (6.0, 0.96), (12.9, 0.96), (15.0, 0.96), (19.5, 0.78)):
        plan.fill((left, 5.4, left + width, 5.55), WHITE)
    for left, width in ((6.6, 1.2), (9.0, 0.96), (12.15, 2.25), (15.3, 1.5)):
        plan.fill((left, 7.65, left + width, 7.8), WHITE)
    for table in ((2.1, 2.1, 3.9, 3.0), (7.2, 2.4, 9.0, 3.3), (10.8, 2.1, 11.7, 3.9), (16.2, 2.4, 18.0, 3.3),
                  (20.4, 2.4, 22.2, 3.3), (2.7, 9.3, 6.3, 10.8), (17.4, 9.0, 18.3, 11.1), (20.1, 9.0, 21.0, 11.1)):
        plan.fill(table, BLACK)
    for way_out in ((0.9, 6.0, 1.2, 7.2), (12.6, 12.3, 13.95, 12.6)):
        plan.fill(way_out, (0, 170, 60))
    return plan.picture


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


def main() -> None:
    ground, costs = terrain()
    pictures = {"labirint.png": labyrinth(), "labirint.bmp": labyrinth().convert("RGB"), "warehouse.png": warehouse(),
                "maze.png": drawn_maze(), "floorplan.png": floor_plan(), "terrain.png": ground,
                "terrain-costs.png": costs}
    for name, picture in pictures.items():
        picture.save(SAMPLES / name)
    (SAMPLES / "warehouse.yaml").write_text(WAREHOUSE_KEYS)


if __name__ == "__main__":
    main()
