import { TileMap } from "../assets/tile-map";
import { Found, stacked } from "../collision/found";
import { cornerAt } from "../collision/zones";
import { requestChange } from "../game/change";
import { Scene } from "../game/scene";
import { Transition } from "../game/transition";
import { Camera } from "../graphics/camera";
import { DisplayList, toRgb565 } from "../graphics/display-list";
import { addBurst, drawBursts, ParticleStyle } from "../graphics/particles";
import { Screen } from "../graphics/screen";
import { GameObject } from "../objects/game-object";
import { ObjectFlag, WORLD_RANGE } from "../objects/object-body";
import { Features, link, Use } from "../support/features";
import { IntList } from "../support/int-list";
import { Legend } from "../terrain/legend";
import { Terrain } from "../terrain/terrain";
import { LevelQueries } from "./level-queries";
import { findPlacement, spawnPlacedObjects, Travel, useMap } from "./map-loading";
import { Placement } from "./placement";
import { useText } from "./text-loading";
import { runTimers } from "./timers";
import { endAnimations, updateObjects } from "./updating";

/** Objects on a terrain, seen through a camera. It starts as bare ground the size of the screen. */
export class Level extends LevelQueries {
  /** Which part of the level is on the screen. */
  readonly camera: Camera = new Camera();
  /** @internal */ _terrain: Terrain = new Terrain(Screen.width, Screen.height);
  /** @internal */ _scene: Scene | null = null;
  /** @internal RGB565. */ _background: i32 = 0;
  /** @internal */ readonly _timers: IntList = new IntList();
  /** @internal */ readonly _bursts: IntList = new IntList();
  /** @internal */ _activeMargin: i32 = -1;

  constructor() {
    super();
    this.camera._level = this._terrain._level = this;
  }

  /** The ground. Assign `new Terrain(width, height)` for bare ground of another size. */
  get terrain(): Terrain {
    return this._terrain;
  }

  set terrain(terrain: Terrain) {
    this._terrain = terrain;
    terrain._level = this;
    for (let index = 0; index < this._all.length; index++) {
      this._all.object(index)._distrustSurroundings();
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

  /** Updates only the objects within this many pixels of the screen; -1, the default, updates all. */
  get activeMargin(): i32 {
    return this._activeMargin;
  }

  set activeMargin(pixels: i32) {
    link(Use.activeMargin);
    this._activeMargin = min(pixels, WORLD_RANGE);
  }

  /** Sets the colour behind everything. A map with a background colour sets it too. */
  setBackground(color: i32): void {
    this._background = toRgb565(color);
  }

  /** Takes a map's terrain and objects, in place of all objects that are not persistent. */
  load(map: TileMap): void {
    this._removeAllBut(null, ObjectFlag.Persistent);
    useMap(this, map);
    spawnPlacedObjects(this, true);
  }

  /** Like `load`, for a level that is written as rows of text. A short row ends in bare ground. */
  loadText(rows: string[], legend: Legend): void {
    this._removeAllBut(null, ObjectFlag.Persistent);
    useText(this, rows, legend);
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
    addBurst(this, style, x, y);
  }

  /** Runs one tick: objects, animation ends, timers, collisions, camera. A scene calls it for you. */
  step(): void {
    this._clock++;
    updateObjects(this);
    if (Features.oneShots) endAnimations(this);
    if (Features.timers) runTimers(this);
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
    DisplayList.clock = this._clock;
    this._visible.draw(this._all, x, y);
    if (Features.particles) drawBursts(this);
    DisplayList.originX = DisplayList.originY = 0;
    this._terrain._draw(true, x, y);
  }

  /** @internal A tile has changed: the objects that counted on it must look again. */
  _disturb(x: i32, y: i32): void {
    const width = this._terrain.tileWidth;
    const height = this._terrain.tileHeight;
    const start = Found._stack.length;
    this._grid.gather(cornerAt(x, y), cornerAt(x + width - 1, y + height - 1), this._all);
    for (let index = start; index < Found._stack.length; index++)
      stacked(index)._distrustSurroundings();
    Found._stack.length = start;
  }
}
