// The party game in words, for the log and the screen reader.
import type { GameEvent } from '../../../game/events.ts';
import type { Game } from '../../../game/game.ts';
import type { SkillName } from '../../../rules/party/content/skills.ts';
import type { Party } from '../../../rules/party/party.ts';
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import type { PartyMonsterView } from '../../../rules/party/view.ts';
import { hudText } from '../../hud/texts/index.ts';
import type { Narration } from '../../run/mode-parts.ts';
import { heroName } from '../heroes/names.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';
import { blowsInWords, heroInWords } from './heroes.ts';
import { dangerInWords, lawsInWords, monsterInWords } from './monsters.ts';
import { marksInWords, thingsInWords } from './surroundings.ts';
import { tellOfParty } from './tell.ts';
import { eventText } from './texts/index.ts';

type Struck = Extract<PartyEvent, { type: 'struck' }>;

const ALARMING: ReadonlySet<GameEvent['type']> = new Set([
  'wounded',
  'woundUp',
  'hurt',
  'ailed',
  'fell',
  'drained',
  'enraged',
  'barred',
  'lanternDied',
]);

/** The picture, the cards and the line above them show these. */
const SPOKEN: ReadonlySet<GameEvent['type']> = new Set([
  'sighted',
  'heard',
  'readied',
  'refused',
  'drankPotion',
]);

export const partyNarration = {
  tell: (event: GameEvent, game: Game) =>
    tellOfParty(
      event as PartyEvent,
      'hero' in event || 'option' in event ? viewOf(game).heroes.map(heroName) : [],
    ),
  toneOf(event) {
    return SPOKEN.has(event.type)
      ? 'spoken'
      : ALARMING.has(event.type) && !isHarmless(event)
        ? 'alarm'
        : undefined;
  },
  newsIn,
  goal: () => eventText.goal,
  openSide: (hand, from, to) => eventText.openSide(hand, from, to),
  dangers(game) {
    const view = viewOf(game);
    return [
      ...view.heroes.flatMap(blowsInWords),
      ...[dangerInWords(view, game.pose) ?? []].flat(),
      ...marksInWords(game),
      ...view.monsters.filter(isPressing).map((monster) => monsterInWords(monster, game.pose)),
    ];
  },
  state(game) {
    const view = viewOf(game);
    const { heroes, oil, gold, carried } = view;
    return [
      ...heroes.flatMap(heroInWords),
      hudText.measure(partyText.oil, oil),
      hudText.measure(partyText.gold, gold),
      hudText.measure(partyText.potions, carried.potion),
      ...lawsInWords(view),
      ...view.monsters
        .filter((monster) => !isPressing(monster))
        .map((monster) => eventText.outOfSight(monsterInWords(monster, game.pose))),
      ...thingsInWords(game),
    ];
  },
} satisfies Narration;

const OUTCOMES: ReadonlySet<GameEvent['type']> = new Set(['struck', 'slew', 'afflicted', 'healed', 'raised']);

/** What the labels show of a skill that is previewed. */
export function forecastInWords(game: Game, hero: number, skill: SkillName): string[] {
  const events = newsIn((game.play as Party).preview({ type: 'skill', hero, skill }));
  const sentences = events.flatMap(
    (event) => (OUTCOMES.has(event.type) && partyNarration.tell(event, game)) || [],
  );
  return sentences.length > 0 ? [eventText.ifFired, ...sentences] : [];
}

/** The lairs behind the walls would drown out the rest, so they wait until the player looks around. */
function isPressing({ seen, stance }: PartyMonsterView): boolean {
  return seen || stance === 'hunting' || stance === 'patrol';
}

/** The heroes' blows on a monster become one, where the last of them fell, and a lair wakes in one line. So do harmless blows. */
function newsIn(events: readonly GameEvent[]): GameEvent[] {
  const blows = events.filter(isPlainBlow);
  const firstAlert = events.find(({ type }) => type === 'alerted');
  return events.flatMap((event): GameEvent | [] => {
    if (event.type === 'alerted') return event === firstAlert ? event : [];
    if (isHarmless(event)) return event === events.find(isHarmless) ? event : [];
    if (!isPlainBlow(event)) return event;
    const all = blows.filter(({ id }) => id === event.id);
    if (event !== all.at(-1)) return [];
    const sumOf = (field: 'damage' | 'blocked'): number => all.reduce((sum, blow) => sum + blow[field], 0);
    return {
      ...event,
      hero: all.length > 1 ? null : event.hero,
      damage: sumOf('damage'),
      blocked: sumOf('blocked'),
    };
  });
}

function isHarmless(event: GameEvent): boolean {
  return event.type === 'wounded' && event.damage === 0;
}

function isPlainBlow(event: GameEvent): event is Struck {
  return (
    event.type === 'struck' && 'by' in event && ['attack', 'skill'].includes(event.by) && !event.critical
  );
}
