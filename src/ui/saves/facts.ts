import { text } from '../texts/texts.ts';
import { type Card, planOf } from './card.ts';

/** The mode, the floor where it matters, and the steps. */
export function factsOf({ plan, floor, steps }: Card): string[] {
  const { mode } = planOf(plan);
  const depth = mode === 'explore' && floor === 0 ? [] : [text.play.floor(floor + 1)];
  return [text.menus.modes[mode], ...depth, text.play.steps(steps)];
}
