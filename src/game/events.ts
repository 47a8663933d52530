import type { StepEvent } from '../maze/step.ts';

/** What happened. The animation, the sound, the log and the screen reader all listen to these. */
export type GameEvent = StepEvent | { type: 'won' } | { type: 'lost'; cause: 'time' };
