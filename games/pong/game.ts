// Pond Pong: two logs and a beach ball. The first to five points wins.
import { Game, Theme } from "spritelet";
import { Ending } from "./scenes/ending";
import { Pause } from "./scenes/pause";
import { Play } from "./scenes/play";
import { Splash } from "./scenes/splash";
import { Title } from "./scenes/title";

Theme.panel = 0x223366;
Theme.outline = 0x221133;

Game.addScene<Splash>("splash");
Game.addScene<Title>("title");
Game.addScene<Play>("play");
Game.addScene<Pause>("pause");
Game.addScene<Ending>("ending");
