import { SoundCommand, SoundOp } from "../interface/sound";
import { playSound } from "../interface/spritelet";
import { Features } from "../support/features";

/** How many of its latest sounds a server keeps for its clients; a power of two. */
export const RECENT_SOUNDS: i32 = 4;

/** The command that is being filled in. */
export const command = memory.data(SoundCommand.Size, 4);

/** What has been played, so that a server can pass it on. */
export class SoundHistory {
  static music: i32 = 0;
  static musicVolume: i32 = 0;
  static count: i32 = 0;
  /** On a client: how many of the server's sounds it has played; -1 until it has joined. */
  static heard: i32 = 0;
  /** A client plays only the server's sounds, or it would hear those that it also makes twice. */
  static muted: bool = false;

  static commandAt(number: i32): usize {
    const ring = memory.data(RECENT_SOUNDS * SoundCommand.Size, 4);
    return ring + (number & (RECENT_SOUNDS - 1)) * SoundCommand.Size;
  }

  static playMusic(asset: i32, volume: i32): void {
    if (asset == SoundHistory.music || isMuted()) return;
    SoundHistory.music = asset;
    SoundHistory.musicVolume = volume;
    send(SoundOp.Music, asset, volume);
  }
}

export function send(op: SoundOp, asset: i32, volume: i32): void {
  store<u8>(command, op, SoundCommand.Op);
  store<u8>(command, volume, SoundCommand.Volume);
  store<u16>(command, asset, SoundCommand.Asset);
  if (!isMuted()) playSound(command);
  if (Features.network && op != SoundOp.Music) {
    memory.copy(SoundHistory.commandAt(SoundHistory.count++), command, SoundCommand.Size);
  }
  memory.fill(command, 0, SoundCommand.Size);
}

function isMuted(): bool {
  return Features.network && SoundHistory.muted;
}
