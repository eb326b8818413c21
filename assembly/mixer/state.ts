import { EFFECT_CHANNELS, MAX_TUNE_TRACKS } from "../interface/sound";
import { Stage, Voice } from "./voice";

/** The effect channels come first. Each channel has a voice for every track of a tune. */
export const MUSIC_CHANNEL: i32 = EFFECT_CHANNELS;
export const VOICE_COUNT: i32 = (EFFECT_CHANNELS + 1) * MAX_TUNE_TRACKS;
const VOICE_BYTES = (<i32>offsetof<Voice>() + 3) & ~3;

@unmanaged
class State {
  assets: usize;
  assetsSize: u32;
  volume: i32;
  effectsStarted: u32;
}

export const state = changetype<State>(memory.data(offsetof<State>(), 4));
const VOICES = memory.data(VOICE_COUNT * VOICE_BYTES, 4);
/** For each effect channel, `effectsStarted` as it was when its sound began. */
const STARTED = memory.data(EFFECT_CHANNELS * 4, 4);

export function voiceAt(index: i32): Voice {
  return changetype<Voice>(VOICES + index * VOICE_BYTES);
}

export function voiceOf(channel: i32, track: i32): Voice {
  return voiceAt(channel * MAX_TUNE_TRACKS + track);
}

export function silence(channel: i32): void {
  for (let track = 0; track < MAX_TUNE_TRACKS; track++) {
    const voice = voiceOf(channel, track);
    voice.stage = Stage.Silent;
    voice.loops = channel == MUSIC_CHANNEL;
    voice.count = 0;
    voice.next = 0;
    voice.noise = track + 1;
  }
}

export function isBusy(channel: i32): bool {
  for (let track = 0; track < MAX_TUNE_TRACKS; track++) {
    if (voiceOf(channel, track).stage != Stage.Silent) return true;
  }
  return false;
}

/** Takes a free effect channel or else the oldest, and silences it. */
export function takeEffectChannel(): i32 {
  let chosen = 0;
  let greatestAge: u32 = 0;
  for (let channel = 0; channel < EFFECT_CHANNELS; channel++) {
    const started = load<u32>(STARTED + channel * 4);
    const age = isBusy(channel) ? state.effectsStarted - started : u32.MAX_VALUE;
    if (age > greatestAge) {
      greatestAge = age;
      chosen = channel;
    }
  }
  store<u32>(STARTED + chosen * 4, state.effectsStarted++);
  silence(chosen);
  return chosen;
}
