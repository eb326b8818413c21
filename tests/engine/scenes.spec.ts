import {
  Blinds,
  Button,
  Game,
  GameStatus,
  Input,
  Manager,
  Menu,
  MenuScene,
  Scene,
  Text,
} from "spritelet";
import { Op } from "spritelet/assembly/interface/display-list";
import { drawn, drawnText, resetGame, run } from "./stage";
import { Box, events, takeEvents } from "./support";

class Noting extends Scene {
  start(): void {
    events.push("start:" + this.name);
  }

  update(_dt: f32): void {
    events.push(Input.player1.pressed(Button.A) ? "A" : this.name);
  }

  draw(): void {
    Text.draw(this.name, 0, 0);
  }

  destroy(): void {
    events.push("destroy:" + this.name);
  }

  onPause(): void {
    events.push("pause:" + this.name);
  }

  onResume(): void {
    events.push("resume:" + this.name);
  }

  onTimer(_event: i32): void {
    events.push("timer");
  }
}

class Overlay extends Noting {
  constructor() {
    super();
    this.transparent = true;
  }
}

class Choices extends MenuScene {
  constructor() {
    super(new Menu(["One", "Two"]));
  }

  onChoice(choice: i32): void {
    events.push(`chose:${choice}`);
  }
}

class Switcher extends Box {
  update(_dt: f32): void {
    Game.replace("menu");
    events.push("still:" + Game.scene!.name);
  }
}

class Score extends Manager {
  label: string = "score";

  init(): void {
    events.push("init:" + this.label);
  }

  update(_dt: f32): void {
    events.push(this.label);
  }

  shutDown(): void {
    events.push("down:" + this.label);
  }
}

class Bag extends Score {
  constructor() {
    super();
    this.label = "bag";
  }
}

function addScenes(): void {
  resetGame();
  Game.addScene<Noting>("play");
  Game.addScene<Noting>("menu");
  Game.addScene<Overlay>("pause");
}

function play(): void {
  addScenes();
  run();
  takeEvents();
}

describe("scenes", () => {
  it("start with the first one that was added", () => {
    addScenes();
    expect(Game.status).toBe(GameStatus.Starting);
    run();
    expect(Game.status).toBe(GameStatus.Running);
    expect(takeEvents()).toBe("start:play play");
  });

  it("stand still under a pushed one, timers too, and show through a transparent one", () => {
    play();
    Game.scene!.after(<f32>2 / 60);
    Game.push("pause");
    run(3);
    expect(drawnText()).toBe("play|pause");
    Game.pop();
    run(2);
    expect(takeEvents()).toBe(
      "play pause:play start:pause pause pause pause destroy:pause resume:play timer play",
    );
  });

  it("can be just a menu, over the one below", () => {
    play();
    Game.addScene<Choices>("choices");
    Game.push("choices");
    run();
    run(1, Button.Down);
    run(2, Button.A);
    expect(takeEvents() + " " + drawnText()).toBe("play pause:play chose:1 play|One|Two|▶");
  });

  it("switch only when the update is over", () => {
    play();
    Game.scene!.level.add(new Switcher());
    run();
    expect(takeEvents()).toBe("still:play play destroy:play start:menu");
  });

  it("restart, and are all replaced by goTo", () => {
    play();
    Game.restart();
    Game.push("pause");
    Game.goTo("menu");
    run();
    expect(takeEvents()).toBe(
      "play destroy:play start:play pause:play start:pause destroy:pause destroy:play start:menu",
    );
  });

  it("change behind a transition, when it covers the whole screen", () => {
    play();
    Game.replace("menu", new Blinds(<f32>3 / 60));
    run(2);
    expect(takeEvents() + drawnText()).toBe("play");
    run();
    expect(drawnText()).toBe("menu");
    expect(drawn(Op.Rectangle).reduce((sum, slat) => sum + slat.fields[1], 0)).toBe(240);
    run(3);
    expect(drawn(Op.Rectangle).length).toBe(0);
  });

  it("run at the game's speed, and lose no press when it is slow", () => {
    play();
    Game.speed = 2;
    run(2);
    expect(takeEvents()).toBe("play play play play");
    Game.speed = 0.25;
    run(1, Button.A);
    run(7);
    expect(takeEvents()).toBe("A play");
  });

  throws("are asked for by a name that exists", () => {
    play();
    Game.push("nowhere");
  });
});

describe("managers", () => {
  it("are initialised and updated in order, found by class, and shut down on exit", () => {
    addScenes();
    Game.addManager(new Score());
    const bag = Game.addManager(new Bag());
    expect(Game.manager<Bag>() == bag).toBe(true);
    run();
    Game.exit();
    run(3);
    expect(takeEvents()).toBe(
      "init:score init:bag start:play score bag play score bag play destroy:play down:bag down:score",
    );
    expect(Game.status).toBe(GameStatus.Exited);
  });
});
