// The pack comes from a stranger and nothing checks the mixer's loads, so each range is proved
// before it is read. Only offsets are compared: addresses may wrap around.

import { AssetKind, PackEntry, PackHeader } from "../interface/assets";
import { MAX_TUNE_TRACKS, TuneHeader, TuneNote, TuneTrack, Waveform } from "../interface/sound";
import { state, voiceOf } from "./state";

/** Whether `count` aligned records of `size` bytes, from `offset` on, lie within `length`. */
function fits(offset: u32, count: u32, size: u32, length: u32): bool {
  return (offset & 3) == 0 && offset <= length && count <= (length - offset) / size;
}

function entryOf(asset: i32): usize {
  return state.assets + PackHeader.Size + (asset - 1) * PackEntry.Size;
}

function trackOf(tune: usize, index: i32): usize {
  return tune + TuneHeader.Size + index * TuneTrack.Size;
}

function isWholeTune(tune: usize, length: u32): bool {
  if (length < <u32>TuneHeader.Size) return false;
  const tracks = load<i32>(tune + TuneHeader.TrackCount);
  if (tracks < 1 || tracks > MAX_TUNE_TRACKS) return false;
  if (!fits(TuneHeader.Size, tracks, TuneTrack.Size, length)) return false;
  for (let index = 0; index < tracks; index++) {
    const track = trackOf(tune, index);
    const notes = load<u32>(track + TuneTrack.NoteCount);
    if (notes == 0 || <i32>load<u8>(track + TuneTrack.Waveform) > Waveform.Noise) return false;
    if (!fits(load<u32>(track + TuneTrack.Notes), notes, TuneNote.Size, length)) return false;
  }
  return true;
}

/** Whether the asset is a sample or tune that is safe to play. */
export function isPlayable(asset: i32): bool {
  if (asset == 0 || !fits(PackHeader.Size, asset, PackEntry.Size, state.assetsSize)) return false;
  if (<u32>asset > load<u32>(state.assets + PackHeader.AssetCount)) return false;
  const entry = entryOf(asset);
  const offset = load<u32>(entry + PackEntry.Offset);
  const length = load<u32>(entry + PackEntry.Length);
  if (!fits(offset, length, 1, state.assetsSize)) return false;
  const kind = load<i32>(entry + PackEntry.Kind);
  if (kind == AssetKind.Sample) return length >= 2;
  return kind == AssetKind.Tune && isWholeTune(state.assets + offset, length);
}

/** Starts a playable asset on a silent channel. */
export function startAsset(channel: i32, asset: i32, volume: i32): void {
  const entry = entryOf(asset);
  const start = state.assets + load<u32>(entry + PackEntry.Offset);
  if (load<i32>(entry + PackEntry.Kind) == AssetKind.Sample) {
    const voice = voiceOf(channel, 0);
    voice.source = start;
    voice.count = load<u32>(entry + PackEntry.Length) >> 1;
    voice.volume = <u8>volume;
    voice.startSample();
    return;
  }
  const tracks = load<i32>(start + TuneHeader.TrackCount);
  for (let index = 0; index < tracks; index++) {
    const track = trackOf(start, index);
    const voice = voiceOf(channel, index);
    voice.waveform = load<u8>(track + TuneTrack.Waveform);
    voice.volume = <u8>((volume * load<u8>(track + TuneTrack.Volume)) / 255);
    voice.sustain = load<u8>(track + TuneTrack.Sustain);
    voice.attack = load<u16>(track + TuneTrack.Attack);
    voice.decay = load<u16>(track + TuneTrack.Decay);
    voice.release = load<u16>(track + TuneTrack.Release);
    voice.source = start + load<u32>(track + TuneTrack.Notes);
    voice.count = load<i32>(track + TuneTrack.NoteCount);
    voice.nextNote();
  }
}
