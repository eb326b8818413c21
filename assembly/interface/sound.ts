// What a game tells the mixer. Commands take effect in order, and none is ever dropped.

export const SAMPLE_RATE: i32 = 22050;
/** Sound effects that can play at once, beside the music. */
export const EFFECT_CHANNELS: i32 = 4;

export const enum SoundOp {
  /** A sample or tune asset, once. */
  Play = 1,
  Tone = 2,
  /** A sample or tune asset, looping, in place of the last. Asset 0 stops the music. */
  Music = 3,
  /** Stops the effects. */
  Stop = 4,
  /** Sets the game's overall volume. */
  Volume = 5,
}

export const enum Waveform {
  Square = 0,
  Pulse = 1,
  Triangle = 2,
  Saw = 3,
  Noise = 4,
}

export const enum SoundCommand {
  Op = 0, // u8
  Volume = 1, // u8, 255 is full
  Asset = 2, // u16; for a tone, the Waveform
  Frequency = 4, // u16, Hz
  EndFrequency = 6, // u16, Hz: the tone slides to it
  Attack = 8, // u16, ms from silence to Volume
  Hold = 10, // u16, ms at Volume
  Release = 12, // u16, ms down to silence
  Size = 16,
}
