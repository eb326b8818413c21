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

/** The shape of a tone's wave. */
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

// The calls between a host and the mixer module.
//
//   configure(assets, assetsSize)    silences everything; the asset pack is at address `assets`
//   commandBuffer(): address         where the host copies a SoundCommand before `submit`
//   submit(): MixerResult            carries the command out; a bad one changes nothing
//   mix(count): address              the next `count` samples, at most MAX_MIX_SAMPLES: mono, i16,
//                                    at SAMPLE_RATE, valid until the next call
//   isPlaying(): bool                false while `mix` would give silence until the next command
//
// `configure` comes first, and calls must not overlap. The sound does not depend on how it is cut
// into `mix` calls. All the mixer's state is in the first MIXER_ARENA_BYTES of its memory; it only
// reads the pack, whose address is a multiple of 4.

export const MIXER_ARENA_BYTES: i32 = 3072;
export const MAX_MIX_SAMPLES: i32 = 256;

export const enum MixerResult {
  Ok = 0,
  /** An unknown SoundOp or Waveform. */
  BadCommand = 1,
  /** The asset is missing, damaged or no sound. */
  BadAsset = 2,
}

// A sample asset is nothing but i16 samples at SAMPLE_RATE. A tune asset is laid out as follows.

export const MAX_TUNE_TRACKS: i32 = 4;
/** A pitch counts in eighths of a hertz. */
export const PITCH_PER_HERTZ: i32 = 8;
/** A shorter note is played this long, which bounds the work for each sample. */
export const MIN_NOTE_SAMPLES: i32 = 32;

export const enum TuneHeader {
  TrackCount = 0, // u32, 1 to MAX_TUNE_TRACKS; the tracks follow
  Size = 4,
}

/** As music each track starts over at its own end, so all are made equally long. */
export const enum TuneTrack {
  Waveform = 0, // u8
  Volume = 1, // u8, 255 is full
  Sustain = 2, // u8, the level after the decay, 255 is Volume
  Attack = 4, // u16, ms from silence to Volume
  Decay = 6, // u16, ms from there to Sustain
  Release = 8, // u16, ms down to silence, at the end of each note
  Notes = 12, // u32, offset, a multiple of 4
  NoteCount = 16, // u32, at least 1
  Size = 20,
}

export const enum TuneNote {
  Pitch = 0, // u16; 0 is a rest
  EndPitch = 2, // u16: the note slides to it
  Samples = 4, // u32
  Size = 8,
}
