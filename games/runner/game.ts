// Fox Dash: run home over the hills, with as many coins as you can carry.
import { Game, Theme } from "spritelet";
import { ClassID } from "./class-id";
import { Bee, Beetle } from "./objects/bugs";
import { Fox } from "./objects/fox";
import { Coin, Flag, Home } from "./objects/goals";
import { Lift } from "./objects/lift";
import { Lost, Won } from "./scenes/endings";
import { Pause } from "./scenes/pause";
import { Play } from "./scenes/play";
import { Title } from "./scenes/title";

Theme.panel = 0x223366;
Theme.outline = 0x221133;

Game.addScene<Title>("title");
Game.addScene<Play>("play");
Game.addScene<Pause>("pause");
Game.addScene<Won>("won");
Game.addScene<Lost>("lost");

Game.addClass<Beetle>(ClassID.Beetle);
Game.addClass<Bee>(ClassID.Bee);
Game.addClass<Coin>(ClassID.Coin);
Game.addClass<Flag>(ClassID.Flag);
Game.addClass<Home>(ClassID.Home);
Game.addClass<Lift>(ClassID.Lift);
Game.addClass<Fox>(ClassID.Fox);
