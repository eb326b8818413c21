import { SoundCommand, SoundOp, Waveform } from "../interface/sound";
import { clamp } from "../math/numbers";
import { command, send, SoundHistory } from "./history";

/** A WAV sample or a tune, from the generated `Sounds`. */
@unmanaged
export class Sound {
  /** Plays it once, at a volume from 0 to 1. */
  play(volume: f32 = 1): void {
    send(SoundOp.Play, changetype<i32>(this), toLevel(volume));
  }
}

/** A sound made on the spot. Fill in what differs: `{ frequency: 880 } as Tone`. */
export class Tone {
  /** Its timbre; `Waveform.Noise` makes hits and explosions. */
  waveform: Waveform = Waveform.Square;
  /** In hertz. */
  frequency: i32 = 440;
  /** The pitch slides to this; 0 keeps it steady. */
  endFrequency: i32 = 0;
  /** Milliseconds from silence to full volume. */
  attack: i32 = 0;
  /** Milliseconds at full volume. */
  hold: i32 = 50;
  /** Milliseconds back down to silence. */
  release: i32 = 50;
  /** From 0 to 1. */
  volume: f32 = 0.5;

  /** Plays it once. */
  play(): void {
    setField(SoundCommand.Frequency, this.frequency);
    setField(SoundCommand.EndFrequency, this.endFrequency ? this.endFrequency : this.frequency);
    setField(SoundCommand.Attack, this.attack);
    setField(SoundCommand.Hold, this.hold);
    setField(SoundCommand.Release, this.release);
    send(SoundOp.Tone, this.waveform, toLevel(this.volume));
  }
}

/** Music and volume. */
export class Audio {
  /** Loops a sound as the music; `null` stops it. Asking for what already plays changes nothing. */
  static playMusic(music: Sound | null, volume: f32 = 1): void {
    SoundHistory.playMusic(changetype<i32>(music), toLevel(volume));
  }

  /** Stops every sound but the music. */
  static stopEffects(): void {
    send(SoundOp.Stop, 0, 0);
  }

  /** Sets the volume of the whole game, from 0 to 1. */
  static setVolume(volume: f32): void {
    send(SoundOp.Volume, 0, toLevel(volume));
  }
}

function setField(field: SoundCommand, value: i32): void {
  store<u16>(command + <usize>field, clamp(value, 0, 0xffff));
}

function toLevel(volume: f32): i32 {
  return <i32>(clamp<f32>(volume, 0, 1) * 255);
}
