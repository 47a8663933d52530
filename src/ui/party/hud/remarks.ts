// What the line above the cards has to say of the last action.
import type { GameEvent } from '../../../game/events.ts';
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import { foeFlavour, foeName, gearName, gearRules, prose } from '../lore/index.ts';
import { recall } from '../memory.ts';
import { partyText } from '../texts/index.ts';
import { eventText } from '../words/texts/index.ts';

export interface Remark {
  /** A refusal comes before any hint, and the narrator has spoken it. */
  readonly tone: 'refusal' | 'story';
  words(): string;
}

/** Why an order was refused, what a find does, the villain's end, or a line on a monster that is new to the bestiary. */
export function remarkOn(happened: readonly GameEvent[]): Remark | undefined {
  const events = happened as readonly PartyEvent[];
  for (const event of events) {
    if (event.type === 'refused') return { tone: 'refusal', words: () => partyText.obstacles[event.reason] };
    if (event.type === 'missedCamp') return { tone: 'refusal', words: () => eventText.missedCamp };
    if (event.type === 'tookGear' && !events.some(({ type }) => type === 'chose'))
      return {
        tone: 'story',
        words: () => partyText.titled(gearName(event.gear), prose(gearRules(event.gear))),
      };
    if (event.type === 'slew' && event.monster in partyText.villains)
      return { tone: 'story', words: () => partyText.villainFalls(partyText.villains[event.monster] ?? '') };
    if (event.type === 'sighted' && !recall('met').includes(event.monster))
      return {
        tone: 'story',
        words: () => partyText.titled(foeName(event.monster), foeFlavour(event.monster)),
      };
  }
  return undefined;
}
