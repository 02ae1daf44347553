import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A few notes in a row, as semitones above or below the A at 440 Hz. */
export type Cue = readonly [wave: OscillatorType, secondsEach: number, ...notes: number[]];

export const VICTORY: Cue = ['triangle', 0.13, 3, 7, 10, 15, 10, 15];
export const DEFEAT: Cue = ['triangle', 0.2, -2, -5, -9, -14];

const VOLUME = 0.16;

export class Speaker implements ReactiveController {
  /** Set by the player's first click or key in the element. Until then all is silent. */
  #hasGesture = false;
  readonly #isOn: () => boolean;
  #audio?: AudioContext;

  constructor(host: ReactiveControllerHost, isOn: () => boolean) {
    this.#isOn = isOn;
    host.addController(this);
  }

  /**
   * Hears each press, release and key. A finger allows sound only as it lifts, after its swipe has
   * played a cue, so the notes that wait are let through then.
   */
  readonly noteGesture = (event: Event): void => {
    this.#hasGesture ||= event.isTrusted;
    if (event.isTrusted && event.type !== 'pointerdown') this.#wake();
  };

  play([type, length, ...notes]: Cue): void {
    const audio = this.#wake();
    if (!audio) return;
    notes.forEach((note, index) => {
      const start = audio.currentTime + index * length;
      const end = start + length * 1.8;
      const oscillator = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (note / 12) });
      const envelope = new GainNode(audio);
      envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
      oscillator.connect(envelope).connect(audio.destination);
      oscillator.start(start);
      oscillator.stop(end);
    });
  }

  hostDisconnected(): void {
    void this.#audio?.close();
    this.#audio = undefined;
    this.#hasGesture = false;
  }

  #wake(): AudioContext | undefined {
    if (!this.#hasGesture || !this.#isOn() || !globalThis.AudioContext) return undefined;
    const audio = (this.#audio ??= new AudioContext());
    if (audio.state !== 'running') void audio.resume().catch(() => {});
    return audio;
  }
}
