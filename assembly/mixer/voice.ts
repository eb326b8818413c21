import { MIN_NOTE_SAMPLES, PITCH_PER_HERTZ, SAMPLE_RATE, TuneNote } from "../interface/sound";

/** Where a voice is. The stages of a note follow each other in this order. */
export const enum Stage {
  Silent = 0,
  Attack = 1,
  Decay = 2,
  Hold = 3,
  Release = 4,
  Rest = 5,
  Sample = 6,
}

/** A level is a volume with this many bits of fraction, so that slow fades stay smooth. */
export const LEVEL_SHIFT: i32 = 22;

/** The phase runs once through a u32 for each period. */
const STEP_PER_PITCH = <i32>(((<i64>1) << 32) / (SAMPLE_RATE * PITCH_PER_HERTZ));
const HIGHEST_PITCH = (SAMPLE_RATE / 2) * PITCH_PER_HERTZ;

/** Converts a u16 of milliseconds. */
export function toSamples(milliseconds: i32): i32 {
  return (milliseconds * SAMPLE_RATE) / 1000;
}

/** One tone, track or sample in play. Its level moves in a straight line through each stage. */
@unmanaged
export class Voice {
  stage: i32;
  /** Samples left in this stage, and in this note after it. */
  stageLeft: i32;
  noteLeft: i32;
  level: i32;
  levelChange: i32;
  phase: u32;
  step: i32;
  stepChange: i32;
  /** The address of the notes or the samples, how many there are, and the next one's index. */
  source: usize;
  count: i32;
  next: i32;
  noise: u32;
  attack: u16;
  decay: u16;
  release: u16;
  waveform: u8;
  volume: u8;
  sustain: u8;
  loops: bool;

  /** Starts a note, with the envelope that the fields describe. */
  startNote(pitch: i32, endPitch: i32, samples: i32): void {
    const length = max(samples, MIN_NOTE_SAMPLES);
    this.level = 0;
    this.noteLeft = length;
    if (pitch == 0) {
      this.enter(Stage.Rest, length, 0, length);
      return;
    }
    this.phase = 0;
    this.step = min(pitch, HIGHEST_PITCH) * STEP_PER_PITCH;
    this.stepChange = (min(endPitch, HIGHEST_PITCH) * STEP_PER_PITCH - this.step) / length;
    const attack = toSamples(this.attack);
    // In a note too short for both, the attack gets at least half, or nothing would be heard.
    const room = max(length - toSamples(this.release), length >> 1);
    this.enter(Stage.Attack, min(attack, room), (<i32>this.volume) << LEVEL_SHIFT, attack);
  }

  /** Starts the track's next note, or falls silent after the last. */
  nextNote(): void {
    if (this.next == this.count) {
      this.stage = Stage.Silent;
      if (!this.loops) return;
      this.next = 0;
    }
    const note = this.source + <usize>(this.next++ * TuneNote.Size);
    this.startNote(
      load<u16>(note + TuneNote.Pitch),
      load<u16>(note + TuneNote.EndPitch),
      load<i32>(note + TuneNote.Samples),
    );
  }

  /** Plays the samples from the first. */
  startSample(): void {
    this.stage = Stage.Sample;
    this.stageLeft = this.count;
    this.next = 0;
  }

  /** Moves on when `stageLeft` is 0. The next stage may be empty too, but never a whole note. */
  advance(): void {
    const beforeRelease = max(this.noteLeft - toSamples(this.release), 0);
    if (this.stage == Stage.Attack) {
      const decay = toSamples(this.decay);
      const target = (((<i32>this.volume) << LEVEL_SHIFT) / 255) * this.sustain;
      this.enter(Stage.Decay, min(decay, beforeRelease), target, decay);
    } else if (this.stage == Stage.Decay) {
      this.enter(Stage.Hold, beforeRelease, this.level, 0);
    } else if (this.stage == Stage.Hold) {
      this.enter(Stage.Release, this.noteLeft, 0, this.noteLeft);
    } else if (this.stage != Stage.Sample) {
      this.nextNote();
    } else if (this.loops) {
      this.startSample();
    } else {
      this.stage = Stage.Silent;
    }
  }

  /** For `samples`, heads for a level that it would reach after `span`. */
  private enter(stage: i32, samples: i32, target: i32, span: i32): void {
    this.stage = stage;
    this.stageLeft = samples;
    this.noteLeft -= samples;
    if (span == 0) this.level = target;
    this.levelChange = (target - this.level) / max(span, 1);
  }
}
