import { expect, it } from "vitest";
import { BoardClock } from "../../host/simulator/forecast/board-clock";

it.each([
  { cores: 2, tickMs: 1, frameMs: 5, fps: 60, speed: 1 },
  { cores: 2, tickMs: 15, frameMs: 15, fps: 60, speed: 1 },
  { cores: 2, tickMs: 1, frameMs: 40, fps: 25, speed: 1 },
  { cores: 2, tickMs: 50, frameMs: 5, fps: 20, speed: 1 / 3 },
  { cores: 1, tickMs: 5, frameMs: 10, fps: 60, speed: 1 },
  // Sixty ticks leave 700 ms of each second for frames.
  { cores: 1, tickMs: 5, frameMs: 20, fps: 35, speed: 1 },
  // Catching up pauses after two ticks, for one frame.
  { cores: 1, tickMs: 30, frameMs: 40, fps: 10, speed: 1 / 3 },
])("models $cores cores, ticks of $tickMs ms and frames of $frameMs ms", (board) => {
  const clock = new BoardClock(board.cores);
  let [seconds, frames] = [0, 0];
  const draw = () => (frames++, board.frameMs / 1000);
  for (let tick = 0; tick < 6000; tick++) seconds += clock.tick(board.tickMs / 1000, draw);
  expect(frames / seconds).toBeCloseTo(board.fps, 0);
  expect(100 / seconds).toBeCloseTo(board.speed, 2);
});
