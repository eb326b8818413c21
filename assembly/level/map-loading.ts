import { readI32, readU16 } from "../assets/asset-reader";
import { TileMap } from "../assets/tile-map";
import { Found, stacked } from "../collision/found";
import { Change } from "../game/change";
import { MapHeader } from "../interface/assets";
import { Fault } from "../interface/faults";
import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { ObjectFlag } from "../objects/object-body";
import { collect } from "../support/collector";
import { raise } from "../support/fault";
import { Features } from "../support/features";
import { MapTerrain } from "../terrain/map-terrain";
import { Terrain } from "../terrain/terrain";
import { Level } from "./level";
import { Placement } from "./placement";

export function useMap(level: Level, map: TileMap): void {
  level.terrain = MapTerrain.of(map);
  if (Features.particles) level._bursts.length = 0;
  const background = readI32(changetype<i32>(map), MapHeader.Background);
  if (background >= 0) level._background = background;
}

/** All the objects are in the level before any is configured, so they can find each other. */
export function spawnPlacedObjects(level: Level, initialises: bool): void {
  const map = level._terrain._map;
  const count = readU16(map, MapHeader.ObjectCount);
  const first = Found._stack.length;
  memory.fill(Found._stack.insert(first, count), 0, count << 2);
  for (let index = 0; index < count; index++) {
    const placement = Placement._of(map, index);
    if (!placement._classID) continue;
    const object = Classes.create(placement._classID);
    if (!object._is(ObjectFlag.Sized) && placement.width && placement.height) {
      object.setSize(placement.width, placement.height);
    }
    placement.place(object);
    object.name = placement.name;
    object._origin = placement._origin;
    level._admit(object);
    Found._stack.set(first + index, changetype<i32>(object));
  }
  Placement._spawned = first;
  for (let index = 0; index < count; index++) {
    const object: GameObject | null = stacked(first + index);
    if (changetype<usize>(object)) object.configure(Placement._of(map, index));
  }
  Placement._spawned = -1;
  for (let index = 0; index < count; index++) {
    const object = stacked(first + index);
    if (initialises && changetype<usize>(object) && object.alive) level._initialise(object);
  }
  Found._stack.length = first;
}

export function findPlacement(terrain: Terrain, name: string): Placement | null {
  const map = terrain._map;
  const count = map ? readU16(map, MapHeader.ObjectCount) : 0;
  for (let index = 0; index < count; index++) {
    if (Placement._of(map, index)._isNamed(name)) return Placement._of(map, index);
  }
  return null;
}

/** Made between ticks, so that the old map's objects are freed before the new one's are made. */
export class Travel extends Change {
  constructor(
    private readonly level: Level,
    private readonly traveller: GameObject,
    private readonly map: TileMap,
    private readonly entrance: string,
  ) {
    super();
  }

  apply(): void {
    const level = this.level;
    level._removeAllBut(this.traveller, ObjectFlag.Persistent);
    level._findCollisions();
    level.terrain = new Terrain(1, 1);
    collect();
    useMap(level, this.map);
    const entrance = findPlacement(level._terrain, this.entrance);
    if (!entrance) raise(Fault.UnknownEntrance, 0, 0, this.entrance);
    changetype<Placement>(entrance).place(this.traveller);
    spawnPlacedObjects(level, true);
    level.camera.snap();
    const scene = level._scene;
    if (scene) scene.onTravel();
  }
}
