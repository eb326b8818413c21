// The mixer module. Its calls are described in ../interface/sound.ts.

import {
  EFFECT_CHANNELS,
  MAX_MIX_SAMPLES,
  MixerResult,
  PITCH_PER_HERTZ,
  SoundCommand,
  SoundOp,
  Waveform,
} from "../interface/sound";
import { addVoice } from "./render";
import { isPlayable, startAsset } from "./sound-asset";
import {
  isBusy,
  MUSIC_CHANNEL,
  silence,
  state,
  takeEffectChannel,
  VOICE_COUNT,
  voiceAt,
  voiceOf,
} from "./state";
import { toSamples } from "./voice";

const COMMAND = memory.data(SoundCommand.Size, 4);
/** Zero between calls of `mix`. */
const SUMS = memory.data(MAX_MIX_SAMPLES * 4, 4);
const OUTPUT = memory.data(MAX_MIX_SAMPLES * 2, 4);

export function configure(assets: usize, assetsSize: u32): void {
  state.assets = assets;
  state.assetsSize = assets & 3 ? 0 : assetsSize;
  state.volume = 255;
  for (let channel = 0; channel <= MUSIC_CHANNEL; channel++) silence(channel);
}

export function commandBuffer(): usize {
  return COMMAND;
}

export function submit(): MixerResult {
  const op = <i32>load<u8>(COMMAND + SoundCommand.Op);
  const volume = <i32>load<u8>(COMMAND + SoundCommand.Volume);
  const asset = <i32>load<u16>(COMMAND + SoundCommand.Asset);
  if (op == SoundOp.Play) {
    if (!isPlayable(asset)) return MixerResult.BadAsset;
    startAsset(takeEffectChannel(), asset, volume);
  } else if (op == SoundOp.Music) {
    if (asset != 0 && !isPlayable(asset)) return MixerResult.BadAsset;
    silence(MUSIC_CHANNEL);
    if (asset != 0) startAsset(MUSIC_CHANNEL, asset, volume);
  } else if (op == SoundOp.Tone && asset <= Waveform.Noise) {
    startTone(asset, volume);
  } else if (op == SoundOp.Stop) {
    for (let channel = 0; channel < EFFECT_CHANNELS; channel++) silence(channel);
  } else if (op == SoundOp.Volume) {
    state.volume = volume;
  } else {
    return MixerResult.BadCommand;
  }
  return MixerResult.Ok;
}

export function mix(count: u32): usize {
  const samples = <i32>min<u32>(count, MAX_MIX_SAMPLES);
  for (let index = 0; index < VOICE_COUNT; index++) addVoice(voiceAt(index), SUMS, samples);
  // Two volumes of 255 make a gain of 1, without a division for each sample.
  const gain = (state.volume * 1028) / 255;
  for (let index = 0; index < samples; index++) {
    const sample = ((load<i32>(SUMS + index * 4) >> 6) * gain) >> 12;
    store<i32>(SUMS + index * 4, 0);
    store<i16>(OUTPUT + index * 2, max(-32768, min(sample, 32767)));
  }
  return OUTPUT;
}

export function isPlaying(): bool {
  for (let channel = 0; channel <= MUSIC_CHANNEL; channel++) if (isBusy(channel)) return true;
  return false;
}

function startTone(waveform: i32, volume: i32): void {
  const voice = voiceOf(takeEffectChannel(), 0);
  voice.waveform = <u8>waveform;
  voice.volume = <u8>volume;
  voice.sustain = 255;
  voice.attack = load<u16>(COMMAND + SoundCommand.Attack);
  voice.decay = 0;
  voice.release = load<u16>(COMMAND + SoundCommand.Release);
  const hold = toSamples(load<u16>(COMMAND + SoundCommand.Hold));
  const attack = toSamples(voice.attack);
  voice.startNote(
    <i32>load<u16>(COMMAND + SoundCommand.Frequency) * PITCH_PER_HERTZ,
    <i32>load<u16>(COMMAND + SoundCommand.EndFrequency) * PITCH_PER_HERTZ,
    attack + hold + toSamples(voice.release),
  );
}
