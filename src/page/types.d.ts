// The data that passes between the command, the page and its worker.

type Cell = [x: number, y: number];

/** A start or a target. `kind` is a bmpway_place_kind; any but a cell has the `word` that the command takes for it. */
interface Place {
  kind: number;
  at: Cell;
  word?: string;
}

/** The corners of a box, both included, and what its cells become. */
type Edit = [left: number, top: number, right: number, bottom: number, isFree: boolean];

/** All that decides an answer. It is never changed in place, so undoing is going back to an earlier one. */
interface Job {
  from: Place[];
  to: Place[];
  edits: Edit[];
  /** 4, 8, -1 for any angle, or 0 for the map's usual. */
  moves: number;
  /** Lengths are in cells. */
  width: number;
  radius: number;
  clearance: number;
  maxDistance: number | null;
  /** Metres a cell, or 0. */
  resolution: number;
  cutCorners: boolean;
  widest: boolean;
  compare: boolean;
  snap: boolean;
  smooth: boolean;
  centre: boolean;
  /** How a picture that was opened in the page is read. */
  plan: boolean;
  invert: boolean;
}

/** As bmpway_picture_options has them, with the palette by its index. */
interface Look {
  draw: number;
  palette: number;
  contours: number;
  arrows: boolean;
}

/** What the command wrote into the page. */
interface Facts {
  name: string;
  /** The words that read the map; empty if none would. */
  command: string;
  mostCells: number;
  mostSide: number;
  job: Partial<Job>;
  look: Look;
}

interface MapFacts {
  width: number;
  height: number;
  resolution: number;
  hasCosts: boolean;
  kind: "picture" | "rooms" | "ros" | "grid";
}

/** A route as the command's JSON has it. */
interface Route {
  from: Cell;
  to: Cell;
  found: boolean;
  moves: number | "any";
  width: number;
  length: number | null;
  length_m?: number | null;
  waypoints_length?: number;
  waypoints_length_m?: number;
}

interface Answer {
  /** As it was solved: with each end on a free cell. */
  job: Job;
  /** Why there is no field, or empty. */
  problem: string;
  lacksEnds: boolean;
  notes: string[];
  mapNotes: string[];
  routes: Route[];
  moves: number;
  farthest: number;
}

/** The cells to paint, at `scale` / `shrink` pixels a cell. The wave has come as far as `front`. */
interface Crop {
  left: number;
  top: number;
  columns: number;
  rows: number;
  scale: number;
  shrink: number;
  span: number;
  margin: number;
  front: number | null;
}

interface Legend {
  caption: string;
  heat: number[];
  /** The colour of each route, and where its ends are marked. */
  routes: { colour: number; from: Cell; to: Cell }[];
  ticks: [share: number, label: string][];
  key: [shape: number, colour: number, label: string][];
}

/** A picture for each panel. */
interface Frame {
  crop: Crop;
  pictures: ImageBitmap[];
  legend: Legend;
}

interface Probe {
  cell: Cell;
  world: Cell | null;
  isFree: boolean;
  panels: { distance: number; fits: boolean }[];
}

/** The answer and the frame are left out if they are as they were. */
interface Update {
  answer?: Answer;
  frame?: Frame;
  probe: Probe | null;
}
