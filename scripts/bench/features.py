"""Each feature as a command line, timed small and large. maps.py explains the files' names."""

from collections.abc import Callable

from report import Report, figure, milliseconds
from runs import Unavailable
from trials import FARTHEST, Trials, sides, sides_and_peak

MOST_GROWTH = 2  # of the time a cell, for ten times the cells; caches explain less than this
MOST_DIJKSTRAS = 2  # an awkward job's time, in the textbook's fields with 8 moves
MOST_BYTES = 40  # a cell

LENGTHS = "--no-image --no-path"
FAR = f"{FARTHEST} {LENGTHS}"
MIDDLE = "--snap --from {middle},{middle}"
ACROSS = f"{MIDDLE} --to 5,5"

READING = {
    "1-bit PNG": "drawn.png",
    "8-bit PNG": "drawn.grey.png",
    "RGB PNG": "drawn.rgb.png",
    "JPEG": "drawn.jpg",
    "BMP": "drawn.bmp",
    "GIF": "drawn.gif",
    "WebP": "drawn.webp",
    "TIFF": "drawn.tif",
    ".npy": "drawn.npy",
    "a ROS map with its PGM": "drawn.yaml --moves 4",
    "characters": "drawn.txt",
    "a Moving AI map": "drawn.map",
    "a room file": "maze.rooms",
    "a micromouse file": "maze.mouse",
    "costs in a 16-bit PNG": "--costs hills.png",
    "costs in a TIFF of floats": "--costs hills.tif",
    "costs in .npy": "--costs hills.npy",
}

PICTURES = {
    "a maze with two marks": "marks.png",
    "a maze with two openings": "openings.png",
    "a photo of a maze": "photo.jpg",
    "a floor plan, with `--plan`": "plan.png --plan --from {middle},{middle}",
}

RULES = {
    "`--cell 4`": f"rooms.png --cell 4 --snap {FARTHEST}",
    "`--open` and `--block`": f"rooms.png {FARTHEST} --open 1,1:{{middle}},9 --block 12,12:{{middle}},{{middle}}",
    "`--outside block`": f"rooms.png {FARTHEST} --outside block",
    "`--max-distance 100`": f"rooms.png {FARTHEST} --max-distance 100",
    "`--cut-corners`": f"rubble.png {FARTHEST} --cut-corners",
    "`--width 5`": f"rooms.png {ACROSS} --width 5",
    "`--width 5` at any angle": f"tilted.png {MIDDLE} --to farthest --width 5 --moves any",
    "`--width max`": f"rooms.png {ACROSS} --width max",
    "`--width max` at any angle": f"tilted.png {MIDDLE} --to farthest --width max --moves any",
    "`--radius 2.5`": f"rooms.png {ACROSS} --radius 2.5",
    "`--clearance 8`": f"rooms.png {ACROSS} --clearance 8 --moves 8",
    "`--clearance 8` at any angle": f"rooms.png {ACROSS} --clearance 8 --moves any",
    "`--smooth`": f"drawn.png {FARTHEST} --smooth",
    "`--smooth` over costs": f"--costs hills.npy {FARTHEST} --smooth --moves 8",
    "`--centre`": f"drawn.png {FARTHEST} --centre",
    "`--centre` at any angle": f"drawn.png {FARTHEST} --centre --moves any",
    "1,000 starts": "drawn.png --from @drawn.1000.points --to farthest",
    "10,000 targets": "drawn.png --from 1,1 --to @drawn.10000.points",
}

ALONE = f"drawn.png {FAR}"
PICTURE = f"drawn.png {FARTHEST} --no-path -o"
WRITING = {
    "text": f"maze.png {FARTHEST} --no-image",
    "CSV": f"maze.png {FARTHEST} --no-image --format csv",
    "JSON": f"maze.png {FARTHEST} --no-image --format json",
    "PNG": f"{PICTURE} out.png",
    "with `--compare`": f"{PICTURE} out.png --compare",
    "with contours and arrows": f"{PICTURE} out.png --contours 50 --arrows",
    "over an RGB picture": f"drawn.jpg {FARTHEST} --no-path -o out.png --draw over",
    "BMP": f"{PICTURE} out.bmp",
    "JPEG": f"{PICTURE} out.jpg",
    "TGA": f"{PICTURE} out.tga",
    "the page": f"{PICTURE} out.html",
    "`--show`": f"{ALONE} --show",
    "`--distances`": f"{ALONE} --distances out.npy",
    "`--distances` as CSV": f"{ALONE} --distances out.csv",
    "`--directions`": f"{ALONE} --directions out.npy",
    "`--headings` at any angle": f"{ALONE} --headings out.npy --moves any",
    "`--nearest`": f"{ALONE} --nearest out.npy --from @drawn.points",
    "`--save-grid`": f"{ALONE} --save-grid out.png",
    "`--scenario` of 1,000": "drawn.map --scenario drawn.1000.scen",
    "`--table` of 200": "rooms.png --from @rooms.200.points --table out.csv --moves any",
}

# The arguments of library.c.
CALLS = {
    "a field on rooms": "field rooms.png",
    "width 7": "field rooms.png width=7",
    "true width 7": "field rooms.png width=7 moves=any",
    "radius 2.5 and 1,000 bases": "bases rooms.png radius=2.5 queries=rooms.1000.pairs",
    "a hook on each step": "hook rooms.png",
    "a repair": "repair rooms.png queries=rooms.20.pairs",
    "a short wave after an edit": "short-wave rooms.png queries=rooms.20.pairs",
    "all rows of directions": "directions rooms.png",
    "trace 10,000 routes": "trace rooms.png queries=rooms.10000.pairs",
    "smooth the maze's longest route": "smooth maze.png",
    "smooth the serpentine's": "smooth serpentine.png",
    "centre the drawn maze's": "centre drawn.png",
    "centre the serpentine's": "centre serpentine.png",
    "centre the open map's": "centre open.png",
    "a finder and 100 near queries on rubble": "lengths rubble.png moves=8 queries=rubble.100.near",
    "a finder and 1,000 routes on rooms": "routes rooms.png moves=8 queries=rooms.1000.pairs",
}

# Jobs that are apt to grow faster than their maps. Their points grow with the cells.
AWKWARD = {
    "a width in a slanted passage": f"band.png --from 1,1 --to {{middle}},{{middle}} --width {{tenth}} {LENGTHS}",
    "the widest routes down a funnel": f"funnel.png --from {{middle}},1 --to @funnel.points --width max {LENGTHS}",
    "the widest routes among specks": f"specks.png {MIDDLE} --to @specks.points --width max {LENGTHS}",
    "the widest routes from many starts": f"tilted.png --from @tilted.points --to @tilted.others --width max {LENGTHS}",
    "true widths in a one-cell maze": f"maze.png --from 1,1 --to @maze.points --width max --moves any {LENGTHS}",
    "a width on rubble, with snapping": f"rubble.png {MIDDLE} --to @rubble.points --width 5 {LENGTHS}",
    "a radius on rubble, with snapping": f"rubble.png {MIDDLE} --to @rubble.points --radius 1 {LENGTHS}",
    "the clearance of many routes": f"open.png {MIDDLE} --to @open.points --radius 1 {LENGTHS}",
    "smooth routes under a clearance": f"open.png {MIDDLE} --to @open.points --clearance 8 --smooth {LENGTHS}",
    "many centred routes": f"rooms.png --from 1,1 --to @rooms.points --centre {LENGTHS}",
    "100,000 points to snap": f"corners.png --from 1,1 --to @open.100000.points --snap {LENGTHS}",
    "a region to a region": f"regions.png --from green --to red --moves any {LENGTHS}",
    "a large region with no route": f"beyond.png --from 1,1 --to red {LENGTHS}",
    "a picture of many wide routes": "open.png --from 1,1 --to @open.points --width {tenth} --no-path -o out.png",
    "a picture of many long routes": "maze.png --from 1,1 --to @maze.points --no-path -o out.png",
}


def by_size(
    trials: Trials, report: Report, rows: dict[str, str], measure: Callable[[str, int], float], *small: int
) -> None:
    def cell(line: str, side: int) -> str:
        seconds = measure(line, side)
        if side == trials.large:
            growth = seconds / measure(line, trials.middle) * (trials.middle / side) ** 2
            report.note(growth / MOST_GROWTH, f"the time a cell grows {figure(growth)}x")
        return milliseconds(seconds)

    report.table("ms", rows, sides(*small, trials.middle, trials.large), cell)


def commands(rows: dict[str, str], options: str = "", is_drawing: bool = False) -> Callable[[Trials, Report], None]:
    """A drawing has no small size."""

    def section(trials: Trials, report: Report) -> None:
        small = () if is_drawing else (trials.small,)
        by_size(trials, report, rows, lambda line, side: trials.whole_run(f"{line} {options}", side).seconds, *small)

    return section


reading = commands(READING, FAR)
pictures = commands(PICTURES, "--no-path -o out.png", is_drawing=True)
rules = commands(RULES, LENGTHS)
writing = commands(WRITING)


def library(trials: Trials, report: Report) -> None:
    by_size(trials, report, CALLS, lambda line, side: trials.program(f"library {line}", side).seconds, trials.small)


def growth(trials: Trials, report: Report) -> None:
    def cell(line: str, side: int) -> str:
        run = trials.whole_run(line, side or trials.large, with_peak=True)
        if side:
            dijkstra = trials.textbook("field", "open", "8", side).seconds
            return report.beside(run.seconds, dijkstra, 1 / MOST_DIJKSTRAS if side == trials.large else 0)
        if not run.answer:
            raise Unavailable
        peak = run.answer / trials.large**2
        report.note(peak / MOST_BYTES, f"{figure(peak)}, where the aim is {MOST_BYTES}")
        return figure(peak)

    report.table("ms", AWKWARD, sides_and_peak(trials.middle, trials.large), cell)
