import { TileMap } from "../assets/tile-map";
import { Found } from "../collision/found";
import { requestChange } from "../game/change";
import { Scene } from "../game/scene";
import { Transition } from "../game/transition";
import { Camera } from "../graphics/camera";
import { DisplayList, toRgb565 } from "../graphics/display-list";
import { Particles, ParticleStyle } from "../graphics/particles";
import { Screen } from "../graphics/screen";
import { Input } from "../input/input";
import { Pad } from "../input/pad";
import { Fault } from "../interface/faults";
import { TICKS_PER_SECOND } from "../interface/game";
import { GameObject } from "../objects/game-object";
import { ObjectFlag, WORLD_RANGE } from "../objects/object-body";
import { NEVER } from "../objects/object-picture";
import { raise } from "../support/fault";
import { Terrain } from "../terrain/terrain";
import { LevelPart } from "./level-part";
import { LevelQueries } from "./level-queries";
import { findPlacement, spawnPlacedObjects, Travel, useMap } from "./map-loading";
import { Placement } from "./placement";

export const TICK_SECONDS: f32 = <f32>1 / <f32>TICKS_PER_SECOND;

/** Objects on a terrain, seen through a camera. It starts as bare ground the size of the screen. */
export class Level extends LevelQueries {
  /** Which part of the level is on the screen. */
  readonly camera: Camera = new Camera();
  /** @internal */ _terrain: Terrain = new Terrain(Screen.width, Screen.height);
  /** @internal */ _scene: Scene | null = null;
  /** @internal RGB565. */ _background: i32 = 0;
  /** @internal */ _timers: LevelPart | null = null;
  /** @internal */ _particles: LevelPart | null = null;

  constructor() {
    super();
    this.camera._level = this._terrain._level = this;
  }

  /** The ground. Assign `new Terrain(width, height)` for bare ground of another size. */
  get terrain(): Terrain {
    return this._terrain;
  }

  set terrain(terrain: Terrain) {
    const longest = max(terrain.width, terrain.height);
    if (longest > WORLD_RANGE) raise(Fault.BadArgument, longest, 0, "A level's size");
    this._terrain = terrain;
    terrain._level = this;
    for (let index = 0; index < this._all.length; index++) {
      this._all.at(index)._distrustSurroundings();
    }
  }

  /** The width in pixels. */
  get width(): i32 {
    return this._terrain.width;
  }

  /** The height in pixels. */
  get height(): i32 {
    return this._terrain.height;
  }

  /** How many ticks the level has run. It stands still under another scene. */
  get ticks(): i32 {
    return this._clock;
  }

  /** The scene that it belongs to, if any. */
  get scene(): Scene | null {
    return this._scene;
  }

  /** Sets the colour behind everything. A map with a background colour sets it too. */
  setBackground(color: i32): void {
    this._background = toRgb565(color);
  }

  /** Takes a map's terrain and objects, in place of all objects that are not persistent. */
  load(map: TileMap): void {
    this._removeAllBut(null, ObjectFlag.Persistent);
    useMap(this, map);
    spawnPlacedObjects(this);
  }

  /** The map that was loaded last. */
  get map(): TileMap | null {
    return changetype<TileMap | null>(this._terrain._map);
  }

  /**
   * After this tick, loads another map and puts `traveller`, with all its state, on the map's
   * object or marker named `entrance`. Then it calls the scene's `onTravel`.
   */
  travel(
    traveller: GameObject,
    map: TileMap,
    entrance: string,
    transition: Transition | null = null,
  ): void {
    requestChange(new Travel(this, traveller, map, entrance), transition);
  }

  /** What the map has placed under this name. An object without a class is only such a marker. */
  marker(name: string): Placement | null {
    return findPlacement(this._terrain, name);
  }

  /** Throws particles from a point. They are drawn over the objects, and collide with nothing. */
  burst(style: ParticleStyle, x: i32, y: i32): void {
    Particles.of(this).add(style, x, y);
  }

  /** Runs one tick: objects, animation ends, timers, collisions, camera. A scene calls it for you. */
  step(): void {
    this._clock++;
    this.updateObjects();
    this.endAnimations();
    const timers = this._timers;
    if (timers) timers.update();
    this._findCollisions();
    this.camera._update();
    Found._stack.length = 0;
  }

  /** @internal */
  _draw(): void {
    const x = this.camera._viewX;
    const y = this.camera._viewY;
    this._terrain._draw(false, x, y);
    DisplayList.originX = -x;
    DisplayList.originY = -y;
    this._visible.draw(x, y);
    const particles = this._particles;
    if (particles) particles.draw();
    DisplayList.originX = DisplayList.originY = 0;
    this._terrain._draw(true, x, y);
  }

  /** @internal A tile has changed: the objects that counted on it must look again. */
  _disturb(x: i32, y: i32): void {
    const width = this._terrain.tileWidth;
    const height = this._terrain.tileHeight;
    const start = Found._stack.length;
    // An object's free positions reach less than a tile from its body.
    const found = this.inRectangle(x - width, y - height, width * 3, height * 3);
    for (let index = 0; index < found.length; index++) found[index]._distrustSurroundings();
    Found._stack.length = start;
  }

  private updateObjects(): void {
    const awake = this._awake;
    const results = Found._stack;
    const player = Input.player1;
    for (awake.begin(); awake.next();) {
      const object = awake.at(awake.cursor);
      const driver = object._driver;
      let pad: Pad = player;
      results.length = 0;
      if (driver) {
        driver.poll();
        pad = driver;
      }
      object.handleInput(pad);
      if (object._flags & ObjectFlag.InLevel) object.update(TICK_SECONDS);
    }
  }

  private endAnimations(): void {
    const playing = this._oneShots;
    for (playing.begin(); playing.next();) {
      const object = playing.at(playing.cursor);
      if (object.playingOnce && !object._animate()) continue;
      playing.removeAt(playing.cursor);
      if (!object.playingOnce) continue;
      object._flags ^= ObjectFlag.PlaysOnce | ObjectFlag.FrameHeld;
      object._frameEnd = NEVER;
      object.onAnimationEnd();
    }
  }
}
