import {
  Button,
  Controller,
  Input,
  Level,
  Pad,
  Pawn,
  PlayerController,
  RecordingController,
  ReplayController,
} from "spritelet";
import { advanceInput } from "spritelet/assembly/input/input";
import { stepLevel } from "spritelet/testing";
import { ClassID } from "./fixture/game";
import { place } from "./support";

class Walker extends Pawn {
  jumps: i32 = 0;

  constructor(controller: Controller | null = null) {
    super(ClassID.Probe);
    this.setSize(8, 8);
    this.setController(controller);
  }

  handleInput(pad: Pad): void {
    this.move(<f32>pad.x, <f32>pad.y);
    if (pad.pressed(Button.A)) this.jumps++;
  }
}

class Homing extends Controller {
  think(pawn: Pawn): i32 {
    return pawn.x < 5 ? Button.Right : Button.Down;
  }
}

describe("pawns and controllers", () => {
  it("refuse a controller that is taken", () => {
    const controller = new Homing();
    const own = new Homing();
    const first = new Walker(controller);
    const second = new Walker(own);
    expect(second.setController(controller)).toBe(false);
    expect(controller.pawn == first && second.controller == own).toBe(true);
  });

  it("reset to the same one, another or none", () => {
    const controller = new Homing();
    const another = new Homing();
    const pawn = new Walker(controller);
    expect(pawn.setController(controller) && controller.pawn == pawn).toBe(true);
    expect(pawn.setController(another) && controller.pawn == null && another.pawn == pawn).toBe(
      true,
    );
    expect(pawn.setController(null) && another.pawn == null && pawn.controller == null).toBe(true);
    expect(new Walker().setController(controller)).toBe(true);
  });

  it("serve two players, an AI and nobody at once", () => {
    const level = new Level();
    const one = level.add(new Walker(new PlayerController(1)));
    const two = level.add(new Walker(new PlayerController(2)));
    const bot = level.add(new Walker(new Homing()));
    const idle = level.add(new Walker());
    stepLevel(level, 8, Button.Right | (Button.Down << 8));
    expect([place(one), place(two), place(bot), place(idle)]).toStrictEqual([
      "8,0",
      "0,8",
      "5,3",
      "0,0",
    ]);
  });

  it("replay what was recorded", () => {
    const level = new Level();
    const recorder = new RecordingController(new Homing());
    level.add(new Walker(recorder));
    stepLevel(level, 9);
    const replay = new ReplayController(recorder.steps.slice());
    const ghost = level.add(new Walker(replay));
    stepLevel(level, 20);
    expect(place(ghost)).toBe("5,4");
    expect(replay.finished).toBe(true);
  });

  it("ignore a press that began before the level ran again", () => {
    const level = new Level();
    const pawn = level.add(new Walker(new PlayerController()));
    advanceInput(Button.A, -1);
    stepLevel(level, 3, Button.A);
    expect(pawn.jumps).toBe(0);
    stepLevel(level, 1, 0);
    stepLevel(level, 3, Button.A);
    expect(pawn.jumps).toBe(1);
  });
});

describe("input", () => {
  it("tells presses, releases, long presses and repeats", () => {
    const pad = Input.player1;
    const seen: string[] = [];
    advanceInput(0, -1);
    for (let tick = 1; tick <= 34; tick++) {
      advanceInput(tick <= 32 ? Button.B : 0, -1);
      if (pad.pressed(Button.B)) seen.push(`press${tick}`);
      if (pad.repeated(Button.B)) seen.push(`repeat${tick}`);
      if (pad.longPressed(Button.B)) seen.push(`long${tick}`);
      if (pad.released(Button.B)) seen.push(`release${tick}`);
      expect(pad.held(Button.B)).toBe(tick <= 32);
    }
    expect(seen.join(" ")).toBe("press1 repeat1 repeat21 repeat26 long30 repeat31 release33");
  });

  it("keeps the pointer's last position", () => {
    advanceInput(0, 30 | (40 << 16));
    expect(Input.pointerPressed && Input.pointerHeld).toBe(true);
    advanceInput(0, -1);
    expect(Input.pointerReleased && !Input.pointerHeld).toBe(true);
    expect([Input.pointerX, Input.pointerY]).toStrictEqual([30, 40]);
  });
});
