"""Each feature, as the arguments that exercise it on a map of a given side."""
from collections.abc import Callable
from typing import NamedTuple

from maps import Maps

FARTHEST = ("--from", "1,1", "--to", "farthest")
LENGTH_ALONE = ("--no-image", "--no-path")
LARGE = 5000


class Feature(NamedTuple):
    arguments: Callable[[int], tuple[object, ...]]
    largest: int = 1_000_000  # the greatest side that is timed


def command_features(maps: Maps) -> dict[str, Feature]:
    def picture(form: str, largest: int = 1_000_000) -> Feature:
        return Feature(lambda side: (maps.picture("drawn", side, form), *FARTHEST, *LENGTH_ALONE), largest)

    def text(kind: str) -> Feature:
        return Feature(lambda side: (maps.text(kind, side), *FARTHEST, *LENGTH_ALONE))

    def ends(kind: str) -> Feature:
        return Feature(lambda side: (maps.drawing(kind, side), *LENGTH_ALONE))

    def rule(*options: object, shape: str = "drawn") -> Feature:
        return Feature(lambda side: (maps.picture(shape, side), *FARTHEST, "--no-image", *options))

    def output(option: str, name: str, *options: object, largest: int = LARGE) -> Feature:
        image = () if option == "-o" else LENGTH_ALONE
        return Feature(
            lambda side: (maps.picture("drawn", side), *FARTHEST, *image, option, maps.folder / name, *options), largest
        )

    return {
        "read 1-bit PNG": picture("1.png"),
        "read 8-bit PNG": picture("L.png"),
        "read RGB PNG": picture("RGB.png"),
        "read JPEG": picture("RGB.jpg"),
        "read BMP": picture("RGB.bmp"),
        "read GIF": picture("L.gif", LARGE),
        "read WebP": picture("RGB.webp", LARGE),
        "read a ROS map with its PGM": text("ros"),
        "read characters": text("characters"),
        "read a Moving AI map": text("movingai"),
        "read a room file": text("rooms"),
        "read a micromouse file": text("micromouse"),
        "find marks": ends("marks"),
        "find openings and the outside": ends("openings"),
        "the same under uneven light": ends("shaded"),
        "`--cell 4`": Feature(lambda side: (maps.picture("open", side), "--cell", 4, *FARTHEST, *LENGTH_ALONE)),
        "`--width 5`": rule("--width", 5),
        "`--width max`": Feature(
            lambda side: (
                maps.picture("rooms", side),
                "--from",
                "1,1",
                "--to",
                f"{side // 2},{side // 2}",
                "--snap",
                "--width",
                "max",
                *LENGTH_ALONE,
            )
        ),
        "`--radius 2.5`": rule("--radius", 2.5, "--from", "4,4"),
        "`--moves 8`": rule("--moves", 8),
        "`--costs`": Feature(
            lambda side: (maps.picture("open", side), *FARTHEST, *LENGTH_ALONE, "--costs", maps.costs("hills", side))
        ),
        "`--max-distance 100`": rule("--max-distance", 100),
        "`--smooth`": rule("--smooth"),
        "`--centre`": rule("--centre"),
        "1,000 bases": Feature(
            lambda side: (
                maps.picture("drawn", side),
                "--from",
                maps.points("drawn", side, 1000),
                "--to",
                "farthest",
                *LENGTH_ALONE,
            )
        ),
        "10,000 targets": Feature(
            lambda side: (
                maps.picture("drawn", side),
                "--from",
                "1,1",
                "--to",
                maps.points("drawn", side, 10_000),
                *LENGTH_ALONE,
            )
        ),
        "`--scenario` of 1,000": Feature(
            lambda side: (maps.text("movingai", side), "--scenario", maps.scenario(side, 1000))
        ),
        "print text": rule(shape="maze"),
        "print CSV": rule("--format", "csv", shape="maze"),
        "print JSON": rule("--format", "json", shape="maze"),
        "write PNG": output("-o", "out.png", largest=1_000_000),
        "with `--compare`": output("-o", "out.png", "--compare"),
        "with contours and arrows": output("-o", "out.png", "--contours", 50, "--arrows"),
        "write BMP": output("-o", "out.bmp"),
        "write JPEG": output("-o", "out.jpg"),
        "write TGA": output("-o", "out.tga"),
        "write the viewer": output("-o", "out.html", largest=2001),
        "`--show`": rule("--show"),
        "`--distances`": output("--distances", "out.npy"),
        "`--distances` as CSV": output("--distances", "out.csv"),
        "`--directions`": output("--directions", "out.npy"),
        "`--nearest`": output("--nearest", "out.npy"),
        "`--save-grid`": output("--save-grid", "out.png"),
    }


def library_features(maps: Maps) -> dict[str, Feature]:
    """The first argument is the standard input of library.c."""

    def job(
        name: str, shape: str, *settings: str, queries: int = 0, within: int = 0, largest: int = 1_000_000
    ) -> Feature:
        return Feature(
            lambda side: (
                maps.queries(shape, side, queries, within) if queries else b"",
                name,
                maps.picture(shape, side),
                *settings,
            ),
            largest,
        )

    return {
        "field on rooms": job("field", "rooms"),
        "built again, as in each frame of a game": job("rebuild", "rooms"),
        "the same with 8 moves": job("rebuild", "rooms", "moves=8"),
        "a field, and 2,000 repairs after 5x5 edits": job("repairs", "rooms", queries=1000, largest=LARGE),
        "the same on rubble with 8 moves": job("repairs", "rubble", "moves=8", queries=1000, largest=LARGE),
        "a field, and 20 repairs in a maze": job("repairs", "maze", queries=10, largest=LARGE),
        "width 2": job("field", "rooms", "width=2"),
        "width 7": job("field", "rooms", "width=7"),
        "a hook on each step": job("hooks", "rooms", largest=LARGE),
        "1,000 bases": job("bases", "rooms", queries=1000),
        "1,000 bases and radius 2.5": job("bases", "rooms", "radius=2.5", queries=1000),
        "all rows of directions": job("directions", "rooms"),
        "trace 10,000 routes": job("trace", "rooms", queries=10_000, largest=LARGE),
        "smooth the maze's longest route": job("smooth", "maze"),
        "smooth the serpentine's": job("smooth", "serpentine"),
        "centre the drawn maze's": job("centre", "drawn"),
        "centre the serpentine's": job("centre", "serpentine", largest=LARGE),
        "centre the open map's": job("centre", "open", largest=LARGE),
        "a finder and 100 near queries on rubble": job("lengths", "rubble", "moves=8", queries=100, within=20),
        "a finder and 1,000 routes on rooms": job("routes", "rooms", "moves=8", queries=1000),
    }
