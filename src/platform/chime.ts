const NOTES_HZ = [784, 988, 1319];
const NOTE_GAP_S = 0.16;
const NOTE_LENGTH_S = 0.7;

let audio: AudioContext | undefined;

function openSpeaker(): AudioContext {
  // Safari mutes Web Audio in Silent Mode unless it is declared as playback. Other browsers have no such session.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  return new AudioContext();
}

const speaker = (): AudioContext => (audio ??= openSpeaker());

export const isSoundOn = () => audio?.state === 'running';

/** Browsers keep a page silent until somebody touches it, so every touch asks again. */
export function watchSound(onChange: () => void): () => void {
  const wake = () => void speaker().resume();
  speaker().addEventListener('statechange', onChange);
  addEventListener('click', wake);
  return () => {
    speaker().removeEventListener('statechange', onChange);
    removeEventListener('click', wake);
  };
}

export function playChime(): void {
  // Notes given to a silenced speaker would all sound together at the next touch.
  if (!isSoundOn()) return;
  const context = speaker();
  NOTES_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_GAP_S;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH_S);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH_S);
  });
}

/** For a tap, which may be the one that turns the sound on. */
export async function testChime(): Promise<void> {
  await speaker().resume();
  playChime();
}
