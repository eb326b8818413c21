// The engine's specs, compiled as one module.
import "./passability.spec";
import "./sweeps.spec";
import "./level.spec";
import "./collisions.spec";
import "./paths.spec";
import "./control.spec";
import "./math.spec";
import "./scenes.spec";
import "./drawing.spec";
import "./text-levels.spec";
import "./projectiles.spec";
import "./maps.spec";
import "./saves.spec";
