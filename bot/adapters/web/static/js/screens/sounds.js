// Quiet sounds, made on the spot. They are fetched only for one who has turned them on.

/** In hertz, one after another. */
const NOTES = { move: [330], refusal: [196, 165], win: [523, 659, 784, 1047] };
const [NOTE_SECONDS, LOUDNESS] = [0.09, 0.06];

const audio = new AudioContext();

/** @param {import("../host.js").Feeling} feeling */
export function sound(feeling) {
  audio.resume();
  NOTES[feeling].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [tone, fade] = [
      new OscillatorNode(audio, { type: "triangle", frequency }),
      new GainNode(audio),
    ];
    fade.gain
      .setValueAtTime(LOUDNESS, start)
      .exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  });
}
