import { Waveform } from "../interface/sound";
import { LEVEL_SHIFT, Stage, Voice } from "./voice";

/** A wave's peak. At full volume a tone fills a quarter of the range, so that four fit. */
const PEAK: i32 = 8192;

/** Adds a voice's next `count` samples, times its volume, to the i32 sums at `sums`. */
export function addVoice(voice: Voice, sums: usize, count: i32): void {
  while (voice.stage != Stage.Silent) {
    if (voice.stageLeft == 0) {
      voice.advance();
      continue;
    }
    if (count == 0) return;
    const run = min(count, voice.stageLeft);
    const end = sums + <usize>(run << 2);
    if (voice.stage == Stage.Sample) addSamples(voice, sums, end);
    else if (voice.stage != Stage.Rest) addWave(voice, sums, end);
    voice.stageLeft -= run;
    count -= run;
    sums = end;
  }
}

function addSamples(voice: Voice, sums: usize, end: usize): void {
  const volume = <i32>voice.volume;
  let source = voice.source + <usize>(voice.next << 1);
  voice.next += (<i32>(end - sums)) >> 2;
  for (; sums < end; sums += 4, source += 2) {
    store<i32>(sums, load<i32>(sums) + <i32>load<i16>(source) * volume);
  }
}

/** Each waveform gets a loop of its own, with no choice left inside it. */
function addWave(voice: Voice, sums: usize, end: usize): void {
  const waveform = <i32>voice.waveform;
  if (waveform == Waveform.Square) inline.always(oscillate(voice, sums, end, Waveform.Square));
  else if (waveform == Waveform.Pulse) inline.always(oscillate(voice, sums, end, Waveform.Pulse));
  else if (waveform == Waveform.Saw) inline.always(oscillate(voice, sums, end, Waveform.Saw));
  else if (waveform == Waveform.Noise) inline.always(oscillate(voice, sums, end, Waveform.Noise));
  else inline.always(oscillate(voice, sums, end, Waveform.Triangle));
}

function oscillate(voice: Voice, sums: usize, end: usize, waveform: i32): void {
  const levelChange = voice.levelChange;
  const stepChange = voice.stepChange;
  let level = voice.level;
  let step = voice.step;
  let phase = voice.phase;
  let noise = voice.noise;
  for (; sums < end; sums += 4) {
    const nextPhase = phase + step;
    let wave: i32;
    if (waveform == Waveform.Square) {
      wave = <i32>phase < 0 ? -PEAK : PEAK;
    } else if (waveform == Waveform.Pulse) {
      // High for a quarter of the period, and shifted so that its mean is 0.
      wave = phase >> 30 ? -PEAK / 2 : (PEAK * 3) / 2;
    } else if (waveform == Waveform.Saw) {
      wave = (<i32>phase) >> 18;
    } else if (waveform == Waveform.Triangle) {
      const ramp = <i32>phase + (1 << 30);
      wave = ((ramp ^ (ramp >> 31)) >> 17) - PEAK;
    } else {
      // A new random value eight times a period.
      if ((phase ^ nextPhase) >> 29) noise = noise * 1664525 + 1013904223;
      wave = (<i32>noise) >> 18;
    }
    store<i32>(sums, load<i32>(sums) + ((wave * (level >> (LEVEL_SHIFT - 8))) >> 8));
    phase = nextPhase;
    step += stepChange;
    level += levelChange;
  }
  voice.level = level;
  voice.step = step;
  voice.phase = phase;
  voice.noise = noise;
}
