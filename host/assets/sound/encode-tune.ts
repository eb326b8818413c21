import {
  MIN_NOTE_SAMPLES,
  PITCH_PER_HERTZ,
  SAMPLE_RATE,
  TuneHeader,
  TuneNote,
  TuneTrack,
} from "../../../assembly/interface/sound";
import type { Track } from "./parse-tune";

interface TimedNote {
  pitch: number;
  endPitch: number;
  /** The sample at which the note ends, counted from the start, so that rounding never adds up. */
  end: number;
}

/** Lays tracks out as a tune asset. All get the same length, so that a loop never drifts apart. */
export function encodeTune(tracks: Track[]): Uint8Array {
  const timed = tracks.map(timeNotes);
  const length = Math.max(...timed.map((notes) => notes.at(-1)!.end));
  for (const notes of timed) {
    const last = notes.at(-1)!;
    if (length - last.end < MIN_NOTE_SAMPLES) last.end = length;
    else notes.push({ pitch: 0, endPitch: 0, end: length });
  }

  let at = TuneHeader.Size + tracks.length * TuneTrack.Size;
  const view = new DataView(new ArrayBuffer(at + timed.flat().length * TuneNote.Size));
  view.setUint32(TuneHeader.TrackCount, tracks.length, true);
  tracks.forEach((track, index) => {
    const record = TuneHeader.Size + index * TuneTrack.Size;
    view.setUint8(record + TuneTrack.Waveform, track.waveform);
    view.setUint8(record + TuneTrack.Volume, Math.round((track.volume * 255) / 100));
    view.setUint8(record + TuneTrack.Sustain, Math.round((track.sustain * 255) / 100));
    view.setUint16(record + TuneTrack.Attack, track.attack, true);
    view.setUint16(record + TuneTrack.Decay, track.decay, true);
    view.setUint16(record + TuneTrack.Release, track.release, true);
    view.setUint32(record + TuneTrack.Notes, at, true);
    view.setUint32(record + TuneTrack.NoteCount, timed[index].length, true);
    let start = 0;
    for (const { pitch, endPitch, end } of timed[index]) {
      view.setUint16(at + TuneNote.Pitch, Math.round(pitch * PITCH_PER_HERTZ), true);
      view.setUint16(at + TuneNote.EndPitch, Math.round(endPitch * PITCH_PER_HERTZ), true);
      view.setUint32(at + TuneNote.Samples, end - start, true);
      start = end;
      at += TuneNote.Size;
    }
  });
  return new Uint8Array(view.buffer);
}

function timeNotes(track: Track): TimedNote[] {
  let elapsed = 0;
  return track.notes.map(({ pitch, endPitch, seconds }) => {
    elapsed += seconds;
    return { pitch, endPitch, end: Math.round(elapsed * SAMPLE_RATE) };
  });
}
