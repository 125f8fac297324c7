// Playing the wave: the engine paints only what lies within the front.
import { changed, state } from "./state.js";

const MILLISECONDS = 4000;

let waveFrame = 0;

/** Starts it, or stops it. Any change of the job stops it too. */
export function playWave() {
  const began = performance.now();
  const advance = () => {
    const share = (performance.now() - began) / MILLISECONDS;
    if (state.front !== null) {
      state.front = share < 1 ? share * (state.answer?.farthest ?? 0) : null;
      waveFrame = requestAnimationFrame(advance);
    }
    changed();
  };
  cancelAnimationFrame(waveFrame);
  state.front = state.front === null ? 0 : null;
  advance();
}
