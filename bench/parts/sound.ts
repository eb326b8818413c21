// What a second of sound costs the mixer.

import { EFFECT_CHANNELS, SoundCommand, SoundOp } from "../../assembly/interface/sound";
import { buildExample, startGame } from "../projects/examples";
import { BOARD, HERTZ } from "../report/references";
import { amount, type Row } from "../report/row";
import { runOnRv32 } from "../rv32/run-rv32";
import { buildTrustedModule } from "../rv32/trusted-module";

export async function soundRows(): Promise<Row[]> {
  const game = await buildExample("rpg");
  const music: Uint8Array[] = [];
  (await startGame(game, BOARD, { scene: "play", onSound: (sound) => music.push(sound) })).tick();
  const tones = Array.from({ length: EFFECT_CHANNELS }, (_, index) => slidingTone(index + 1));

  const mixer = await buildTrustedModule("mixer");
  const row = async (what: string, commands: Uint8Array[]): Promise<Row> => {
    const sizes = new Uint8Array(Uint32Array.of(commands.length, game.pack.length).buffer);
    const [[figure]] = await runOnRv32(mixer, Buffer.concat([sizes, ...commands, game.pack]));
    return { what, figure, unit: "rv32", method: "counted", limit: amount(HERTZ) };
  };
  return [
    await row("A second of the RPG's music", music),
    await row("That with every effect channel busy", [...music, ...tones]),
  ];
}

function slidingTone(waveform: number): Uint8Array {
  const command = Buffer.alloc(SoundCommand.Size);
  command[SoundCommand.Op] = SoundOp.Tone;
  command[SoundCommand.Volume] = 255;
  command.writeUInt16LE(waveform, SoundCommand.Asset);
  command.writeUInt16LE(220, SoundCommand.Frequency);
  command.writeUInt16LE(880, SoundCommand.EndFrequency);
  command.writeUInt16LE(2000, SoundCommand.Release);
  return command;
}
