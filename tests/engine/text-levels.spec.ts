import { Game, GameObject, Legend, Level, Saves, Scene, Side, TileType } from "spritelet";
import { Op } from "spritelet/assembly/interface/display-list";
import { Sprites } from "./fixture/generated/assets";
import { drawn, openStage, resetGame, run } from "./stage";
import { boxAt, events, place, takeEvents } from "./support";

const COUNTER: i32 = 900;

class Counter extends GameObject {
  constructor() {
    super(COUNTER);
    this.setSize(8, 8);
  }

  init(): void {
    events.push(`${place(this)}/${this.level.count(COUNTER)}`);
  }
}

Game.addClass<Counter>(COUNTER);

const legend = new Legend()
  .add("#", TileType.Wall, Sprites.block)
  .add(" ", TileType.Ground)
  .add("o", TileType.Mud, null, COUNTER);

class Written extends Scene {
  static rows: string[] = [];

  start(): void {
    this.level.loadText(Written.rows, legend);
  }
}

describe("a level written as text", () => {
  it("is as wide as its longest row, and a short row ends in ground", () => {
    const level = new Level();
    level.loadText(["#", "          #", ""], legend);
    expect(`${level.width}x${level.height}`).toBe("176x48");
    expect(level.terrain.typeAt(10, 0)).toBe(TileType.Ground);
    const box = boxAt(level, 0, 16);
    expect(box.move(500, 0)).toBe(Side.Right);
    expect(box.bodyRight).toBe(160);
  });

  it("stands its objects in their cells, all before the first init", () => {
    const level = new Level();
    const old = boxAt(level, 0, 0);
    takeEvents();
    level.loadText(["o#", " o"], legend);
    expect(takeEvents()).toBe("4,8/2 20,24/2");
    expect(level.find(COUNTER)!.tileType).toBe(TileType.Mud);
    expect(old.alive).toBe(false);
  });

  it("draws the cells that the camera sees", () => {
    const level = openStage();
    level.loadText(["#".repeat(100)], legend);
    level.camera.x = 40;
    run();
    const cells = drawn(Op.Sprite);
    expect(cells.length).toBe(21);
    expect(`${cells[0].x},${cells[0].y}`).toBe("-8,112");
  });

  it("keeps its cells when a save of another size is loaded", () => {
    resetGame();
    Game.addScene<Written>("written");
    Written.rows = ["# "];
    run();
    Game.scene!.level.terrain.setType(1, 0, TileType.Water);
    Saves.saveScene("text", Game.scene!);
    Written.rows = ["#  "];
    Saves.loadScene("text");
    run();
    const terrain = Game.scene!.level.terrain;
    Saves.erase("text");
    expect(terrain.columns).toBe(3);
    expect(terrain.typeAt(0, 0)).toBe(TileType.Wall);
    expect(terrain.typeAt(1, 0)).toBe(TileType.Ground);
  });

  throws("refuses a character that the legend lacks", () => {
    new Level().loadText(["#?"], legend);
  });

  throws("refuses a character twice in the legend", () => {
    legend.add("#", TileType.Water);
  });
});
