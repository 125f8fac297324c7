"""Seeded pictures that have to be understood: mazes with ends to find, a floor plan, and coloured regions."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from shapes import SHAPES, Array, Sheet, carved

GREEN, RED = (0, 192, 0), (224, 0, 0)


def in_colour(free: Array) -> Array:
    return np.repeat(free[..., None] * np.uint8(255), 3, axis=2)


def cropped_maze(sheet: Sheet, corridor: int) -> Array:
    free = carved(sheet, corridor, corridor)
    edge = np.flatnonzero(free.any(0))[-1] + 2
    return free[:edge, :edge]


def marked(sheet: Sheet) -> Array:
    pixels = in_colour(cropped_maze(sheet, 15))
    pixels[4:13, 4:13], pixels[-13:-4, -13:-4] = GREEN, RED
    return pixels


def with_openings(sheet: Sheet, corridor: int) -> Array:
    free = cropped_maze(sheet, corridor)
    free[0, 1 : corridor + 1] = free[-1, -corridor - 1 : -1] = True
    return np.pad(free, 2 * corridor, constant_values=True)


def photograph(sheet: Sheet) -> Array:
    """The same maze at every size: askew, blurred and grainy, on cream paper under uneven light."""
    maze = Image.fromarray(with_openings(sheet._replace(side=121), 5)).convert("L")
    askew = maze.resize((sheet.side, sheet.side), Image.NEAREST).rotate(3, Image.BILINEAR, fillcolor=255)
    grey = np.asarray(askew.filter(ImageFilter.BoxBlur(sheet.side / 1000)), np.float32)
    grain = sheet.dice().random(grey.shape, np.float32)
    lit = (0.7 * grey + 40 + 16 * grain) * np.linspace(1, 0.55, sheet.side, dtype=np.float32)
    return np.asarray(lit[..., None] * np.array([1, 0.96, 0.88], np.float32), np.uint8)


def floor_plan(sheet: Sheet) -> Array:
    """Five by five rooms with filled walls, door swings and labels, and windows along the top."""
    picture = Image.new("L", (sheet.side, sheet.side), 255)
    pen = ImageDraw.Draw(picture)
    pitch, wall, line = sheet.side // 6, sheet.side // 100 + 3, sheet.side // 1000 + 1
    door, lines = pitch // 4, [pitch // 2 + pitch * step for step in range(6)]
    for at in lines:
        pen.rectangle((lines[0], at, lines[-1] + wall, at + wall), 0)
        pen.rectangle((at, lines[0], at + wall, lines[-1] + wall), 0)
    for left in lines[:-1]:
        pen.rectangle((left + door, lines[0], left + 2 * door, lines[0] + wall), 255, 0, line)
        for top in lines[:-1]:
            pen.text((left + 2 * door, top + 3 * door), "ROOM", 0)
            x, y = left + door, top + door
            if top > lines[0]:
                pen.rectangle((x, top, x + door, top + wall), 255)
                pen.pieslice((x - door, top + wall - door, x + door, top + wall + door), 0, 90, None, 0, line)
            if left > lines[0]:
                pen.rectangle((left, y + door, left + wall, y + 2 * door), 255)
    return np.asarray(picture)


def regions(sheet: Sheet) -> Array:
    """Rooms, with a 25th of the map green and as much red."""
    free = SHAPES["rooms"](sheet)
    pixels, fifth = in_colour(free), sheet.side // 5
    for colour, area in ((GREEN, slice(fifth, 2 * fifth)), (RED, slice(3 * fifth, 4 * fifth))):
        pixels[area, area][free[area, area]] = colour
    return pixels


def beyond(sheet: Sheet) -> Array:
    """Half of the map is red, and lies behind a wall."""
    x, y = sheet.coordinates()
    pixels = in_colour(abs(x + y - sheet.side // 2) > 1)
    pixels[x + y > sheet.side] = RED
    return pixels


DRAWINGS: dict[str, Callable[[Sheet], Array]] = {
    "marks": marked,
    "openings": lambda sheet: with_openings(sheet, 15),
    "photo": photograph,
    "plan": floor_plan,
    "regions": regions,
    "beyond": beyond,
}
