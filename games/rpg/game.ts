// Sunseed: find the pickaxe, clear the bridge, and win the Sunseed back from the Slime King.
import { Game, Theme } from "spritelet";
import { ClassID } from "./class-id";
import { Bunny } from "./objects/bunny";
import { Hero } from "./objects/hero";
import { Heart, Sunseed } from "./objects/pickups";
import { Portal } from "./objects/portal";
import { Chest, Elder, Rock, Sign } from "./objects/props";
import { Puff } from "./objects/puff";
import { King, Slime } from "./objects/slime";
import { Lost, Won } from "./scenes/endings";
import { Pause } from "./scenes/pause";
import { Play } from "./scenes/play";
import { Talk } from "./scenes/talk";
import { Title } from "./scenes/title";

Theme.panel = 0x332244;
Theme.outline = 0x221133;
Theme.border = 0xeecc88;

Game.addScene<Title>("title");
Game.addScene<Play>("play");
Game.addScene<Pause>("pause");
Game.addScene<Talk>("talk");
Game.addScene<Won>("won");
Game.addScene<Lost>("lost");

Game.addClass<Hero>(ClassID.Hero);
Game.addClass<Bunny>(ClassID.Bunny);
Game.addClass<Slime>(ClassID.Slime);
Game.addClass<King>(ClassID.King);
Game.addClass<Elder>(ClassID.Elder);
Game.addClass<Sign>(ClassID.Sign);
Game.addClass<Chest>(ClassID.Chest);
Game.addClass<Rock>(ClassID.Rock);
Game.addClass<Portal>(ClassID.Portal);
Game.addClass<Heart>(ClassID.Heart);
Game.addClass<Sunseed>(ClassID.Sunseed);
Game.addClass<Puff>(ClassID.Puff);
