// Small synthesised sounds. Each one that tells something has a twin in the picture or the log.

import { BEARINGS, type GameEvent } from '../../game/events.ts';
import type { Tune } from '../run/mode-parts.ts';
import type { Session } from '../run/session.ts';
import type { SettingsStore } from '../run/settings.ts';
import { chime } from './chime.ts';

// biome-ignore format: a tune reads best on one line
const TUNES: Partial<Record<GameEvent['type'], Tune>> = {
  moved: [['triangle', 110, 55, 0.07, 0.3]],
  turned: [['sine', 190, 150, 0.05, 0.07]],
  bumped: [['square', 80, 40, 0.11, 0.2]],
  opened: [['sawtooth', 60, 130, 0.2, 0.12]],
  shut: [['sawtooth', 120, 50, 0.14, 0.12], ['square', 60, 40, 0.08, 0.2]],
  unlocked: [['square', 900, 900, 0.03, 0.1], ['square', 600, 600, 0.06, 0.1]],
  foundSecret: chime(0.08, 392, 466, 587, 740),
  tookKey: chime(0.08, 659, 880, 1319),
  carried: [['triangle', 520, 70, 0.5, 0.28]],
  spun: [['sine', 200, 700, 0.18, 0.2], ['sine', 700, 200, 0.18, 0.2]],
  fellInPit: [['sawtooth', 300, 50, 0.25, 0.2]],
  read: chime(0.05, 330),
  won: chime(0.12, 523, 659, 784, 1047, 1319),
  lost: chime(0.24, 311, 294, 233, 156),
};

/** The least seconds from one sound to the next. */
const GAP = 0.06;

export function playSounds(session: Session, settings: SettingsStore): void {
  let context: AudioContext | undefined;
  let lastPlayedAt: number | undefined;
  // iOS leaves the context 'interrupted' after a visit to another app, and counts a touch only as it lifts.
  const wake = (): void => {
    if (context && context.state !== 'running') context.resume().catch(() => {});
  };
  addEventListener('pointerup', wake, true);
  session.acted.listen((events) => {
    const { volume, muted, animationSpeed } = settings.values;
    // Browsers allow sound only once the player has done something.
    if (
      muted ||
      volume === 0 ||
      session.run.role === 'demo' ||
      navigator.userActivation?.hasBeenActive === false
    )
      return;
    context ??= new AudioContext();
    wake();
    // A suspended context's clock stands still, so all that it is given would sound at once when it wakes.
    if (context.state !== 'running' && context.currentTime === lastPlayedAt) return;
    const { animation } = session.presentation;
    const gap = animation?.startOf ? GAP / 2 : GAP;
    const played = new Map<Tune, number>();
    let delay = -gap;
    for (const event of events) {
      const tune = session.presentation.tuneOf?.(event) ?? TUNES[event.type];
      const due = (animation?.startOf?.(event, events) ?? 0) / animationSpeed / 1000;
      // Like things that are shown at once make one sound.
      if (!tune || due - (played.get(tune) ?? -1) < GAP * 0.75) continue;
      delay = Math.max(due, delay + gap);
      const pan = 'bearing' in event ? 0.8 * Math.sin((BEARINGS.indexOf(event.bearing) * Math.PI) / 2) : 0;
      const nearness = 'distance' in event ? 2 / (1 + Math.max(1, event.distance)) : 1;
      sound(context, tune, volume * nearness, pan, delay);
      played.set(tune, due);
      lastPlayedAt = context.currentTime;
    }
  });
}

function sound(context: AudioContext, tune: Tune, volume: number, pan: number, delay: number): void {
  let start = context.currentTime + delay;
  for (const [type, from, to, seconds, loudness] of tune) {
    const oscillator = new OscillatorNode(context, { type, frequency: from });
    const envelope = new GainNode(context, { gain: 0 });
    const end = start + seconds * 1.5;
    oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness * volume, start + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
    start += seconds;
  }
}
