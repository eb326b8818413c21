import { Actor, GameObject, Level, log, Random } from "spritelet";
import { Sprites, Tiles } from "./generated/assets";
import { Ball, Sign, Walker } from "./objects";

/** Logs all that a game can see of a level. */
export function report(level: Level): void {
  const camera = level.camera;
  const terrain = level.terrain;
  log(`ticks ${level.ticks}, random ${Random.state}, margin ${level.activeMargin}`);
  log(`camera ${camera.x},${camera.y} at most ${camera.maxSpeed}`);
  log(`rock ${terrain.tileAt(0, 9, 4) == Tiles.rock}, hole ${!terrain.tileAt(0, 10, 4)}`);
  log(`types ${terrain.typeAt(9, 4)} ${terrain.typeAt(10, 4)} ${terrain.typeAt(11, 4)}`);
  const objects = level.findAll();
  for (let index = 0; index < objects.length; index++) reportObject(objects[index]);
}

function reportObject(it: GameObject): void {
  log(`${it.name}: id ${it.id}, class ${it.classID}, ${it.width}x${it.height} at ${it.x},${it.y}`);
  log(`  body ${it.bodyLeft},${it.bodyTop} to ${it.bodyRight},${it.bodyBottom}`);
  log(`  passes ${it.passable}, group ${it.collisionGroup}, hears ${it.collidesWith}`);
  log(`  solid ${it.solid}, one-way ${it.oneWay}, asleep ${it.asleep}, stays ${it.persistent}`);
  log(`  block ${it.sprite == Sprites.block}, frame ${it.frame}, layer ${it.layer}`);
  log(`  flips ${it.flipX} ${it.flipY}, rotation ${it.rotation}, scale ${it.scale}`);
  if (it instanceof Actor) reportActor(<Actor>it);
  if (it instanceof Sign) log(`  says ${(<Sign>it).text}`);
  if (it instanceof Ball) log(`  belongs to ${(<Ball>it).owner!.name}`);
  if (it instanceof Walker) {
    const pad = (<Walker>it).pad;
    log(`  holds ${pad.buttons} for ${pad.heldTicks(8)} and ${pad.heldTicks(32)} ticks`);
  }
}

function reportActor(it: Actor): void {
  log(`  velocity ${it.velocityX},${it.velocityY}, gravity ${it.gravity} to ${it.maxFallSpeed}`);
  log(`  response ${it.response}, bounciness ${it.bounciness}, blocked ${it.blocked}`);
}
