import { stored } from "../ui/storage.ts";
import type { Happening } from "./happenings.ts";

export const muted = stored("muted", false);

/** A wave that slides through these pitches, in hertz. */
const TUNES: Record<Happening["kind"] | "fanfare", { wave: OscillatorType; pitches: number[]; seconds: number }> = {
  fire: { wave: "square", pitches: [1100, 260], seconds: 0.11 },
  hit: { wave: "sawtooth", pitches: [320, 60], seconds: 0.16 },
  death: { wave: "sawtooth", pitches: [220, 90, 160, 30], seconds: 0.8 },
  wave: { wave: "triangle", pitches: [330, 440, 660], seconds: 0.45 },
  saucer: { wave: "sine", pitches: [700, 950, 700, 950, 700, 950, 700], seconds: 1.2 },
  fanfare: { wave: "triangle", pitches: [523, 523, 659, 659, 784, 784, 1047, 1047], seconds: 1.1 },
};

let audio: AudioContext | undefined;

export function sound(name: keyof typeof TUNES): void {
  if (muted.get()) return;
  audio ??= new AudioContext();
  const { wave, pitches, seconds } = TUNES[name];
  const start = audio.currentTime;
  const oscillator = new OscillatorNode(audio, { type: wave });
  const volume = new GainNode(audio);
  oscillator.frequency.setValueCurveAtTime(pitches, start, seconds);
  volume.gain.setValueCurveAtTime([0.06, 0.05, 0], start, seconds);
  oscillator.connect(volume).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}
