/** Sounds made in the browser, so there are no files to fetch or license. */

import { signal } from "@preact/signals";
import { Volume2, VolumeX } from "lucide-preact";
import { t } from "@/i18n/fields";
import { IconButton } from "./Button";

const isMuted = signal(localStorage.getItem("muted") === "yes");
let audio: AudioContext | undefined;

/** One note after another, in semitones above the A of 440 Hz. */
function play(notes: number[], stepS: number, ringS: number, volume = 0.16) {
  if (isMuted.peek()) return;
  audio ??= new AudioContext();
  // Until the page is touched, notes would pile up and sound all at once. OBS needs no touch.
  if (audio.state !== "running") return void audio.resume();
  for (const [place, note] of notes.entries()) {
    const at = audio.currentTime + place * stepS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + ringS);
    tone.connect(loudness).connect(audio.destination);
    tone.start(at);
    tone.stop(at + ringS);
  }
}

export const sounds = {
  tick: () => play([14], 0, 0.05, 0.1),
  arrival: () => play([7, 12], 0.07, 0.2),
  opening: () => play([5, 6, 9, 12], 0.09, 0.3),
  reveal: () => play([12, 5], 0.14, 0.8),
  // Up the maqam Hijaz.
  fanfare: () => play([5, 6, 9, 10, 12, 13, 15, 17, 17], 0.1, 0.7),
};

export function toggleMute() {
  isMuted.value = !isMuted.value;
  localStorage.setItem("muted", isMuted.value ? "yes" : "no");
  sounds.tick();
}

export const MuteButton = () => (
  <IconButton
    label={t.mute}
    icon={isMuted.value ? VolumeX : Volume2}
    aria-pressed={isMuted.value}
    onClick={toggleMute}
  />
);
