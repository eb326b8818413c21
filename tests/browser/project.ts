import { readFileSync } from "node:fs";
import { encodePng } from "../../host/assets/picture/png";
import { writeGame } from "../support/games";

export const SOURCE = readFileSync(new URL("game/game.ts", import.meta.url), "utf8");
export const TITLE = `</title><img src=x> & "Bóx"`;
export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];

/** The line of the game's source that holds some text. */
export const lineOf = (text: string) => SOURCE.slice(0, SOURCE.indexOf(text)).split("\n").length;

export function square(color: number[]) {
  const rgba = Uint8Array.from({ length: 16 * 16 * 4 }, (_, index) => color[index % 4]);
  return encodePng({ width: 16, height: 16, rgba });
}

/** 20×15 empty cells, with one wall at column 6, row 2. */
const ROOM = {
  orientation: "orthogonal",
  width: 20,
  height: 15,
  tilewidth: 16,
  tileheight: 16,
  layers: [
    {
      type: "tilelayer",
      name: "ground",
      width: 20,
      height: 15,
      data: Array.from({ length: 300 }, (_, cell) => Number(cell === 46)),
    },
  ],
  tilesets: [
    {
      firstgid: 1,
      name: "walls",
      image: "wall.png",
      tilewidth: 16,
      tileheight: 16,
      columns: 1,
      tilecount: 1,
      tiles: [{ id: 0, type: "wall" }],
    },
  ],
};

/** Writes the test game. Without `dir` it goes where all tests share its compiled code. */
export function writeProject(dir?: string) {
  const settings = {
    title: TITLE,
    sprites: { box: "art/box.png" },
    maps: { room: "room.tmj" },
    sounds: { beep: "beep.tune" },
  };
  const files = {
    "art/box.png": square(RED),
    "wall.png": square([128, 128, 128, 255]),
    "room.tmj": JSON.stringify(ROOM),
    "beep.tune": "track square volume 100\nA4:1",
  };
  return writeGame(SOURCE, { settings, files }, dir);
}
