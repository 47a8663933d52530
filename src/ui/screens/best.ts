import { clockText } from '../hud/clock-text.ts';
import type { Plan } from '../plan/plan.ts';
import { bestOf } from '../storage/records.ts';
import { text } from '../texts/texts.ts';

/** The record to beat, such as "Best 0:41.2". It is empty where none has been set. */
export function bestText(plan: Plan): string {
  const best = plan.source === 'own' ? undefined : bestOf(plan);
  if (best === undefined) return '';
  return text.menus.best(plan.mode === 'crawl' ? String(best) : clockText(best, true));
}
