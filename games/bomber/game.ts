// Boom Cats: four cats, a garden full of crates, and bombs. The last cat standing wins.
import { Game, Theme } from "spritelet";
import { ClassID } from "./class-id";
import { Blast } from "./objects/blast";
import { Bomb } from "./objects/bomb";
import { Cat } from "./objects/cat";
import { PowerUp } from "./objects/power-up";
import { Lobby } from "./online/lobby";
import { Party } from "./online/party";
import { Ending } from "./scenes/ending";
import { Pause } from "./scenes/pause";
import { Play } from "./scenes/play";
import { Title } from "./scenes/title";

Theme.panel = 0x332244;
Theme.outline = 0x221133;

Game.addScene<Title>("title");
Game.addScene<Play>("play");
Game.addScene<Pause>("pause");
Game.addScene<Ending>("ending");
Game.addScene<Lobby>("lobby");

Game.addManager(new Party());

Game.addClass<Cat>(ClassID.Cat);
Game.addClass<Bomb>(ClassID.Bomb);
Game.addClass<Blast>(ClassID.Blast);
Game.addClass<PowerUp>(ClassID.PowerUp);
