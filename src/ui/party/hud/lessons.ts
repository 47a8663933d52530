// The hints, most urgent first. Each shows when it is needed, until it is learnt.
import type { GameEvent } from '../../../game/events.ts';
import { MONSTERS } from '../../../rules/party/content/monsters.ts';
import { SKILLS } from '../../../rules/party/content/skills.ts';
import type { PartyHeroView, PartyView } from '../../../rules/party/view.ts';
import type { Command } from '../../run/commands.ts';
import { heroName } from '../heroes/names.ts';
import { skillName } from '../lore/index.ts';
import { partyText } from '../texts/index.ts';

export interface Advice {
  readonly words: string;
  readonly commands?: readonly Command[];
  /** For a finger or a gamepad, which do it another way. */
  readonly byTouch?: string;
  readonly byGamepad?: readonly Command[];
  /** The place of the hero whose card it speaks of. */
  readonly hero?: number;
}

export interface Lesson {
  /** It is stored, so it never changes. */
  readonly name: string;
  adviceFor(view: PartyView): Advice | false;
  /** Whether this shows that the player knows it, shown or not. */
  isProvedBy?(event: GameEvent): boolean;
  /** It counts as learnt once it has been on screen for this many actions. */
  readonly patience: number;
}

const is =
  (type: GameEvent['type']) =>
  (event: GameEvent): boolean =>
    event.type === type;
const isLow = ({ health, maxHealth }: PartyHeroView): boolean => health > 0 && health <= maxHealth / 3;
/** A newcomer is never told to set on an elite that has not noticed them, or on what cannot be hurt. */
const seesFairGame = ({ monsters }: PartyView): boolean =>
  monsters.some(({ seen, stance, kind }) => seen && stance !== 'patrol' && !MONSTERS[kind].deathless);

/** Advice about the first hero who fits. */
function about(
  { heroes }: PartyView,
  fits: (hero: PartyHeroView, place: number) => boolean,
  advise: (name: string, place: number) => Advice,
): Advice | false {
  const hero = heroes.findIndex(fits);
  return hero >= 0 && { hero, ...advise(heroName(heroes[hero]), hero) };
}

export const LESSONS: readonly Lesson[] = [
  {
    name: 'attack',
    adviceFor: (view) =>
      seesFairGame(view) && {
        words: partyText.lessons.attack,
        commands: ['forward', 'attack'],
      },
    isProvedBy: (event) => event.type === 'struck' && 'by' in event && event.by === 'attack',
    patience: 20,
  },
  {
    name: 'blow',
    adviceFor: (view) =>
      about(
        view,
        ({ blows }) => blows.some(({ side, damage }) => side && damage > 0),
        () => ({ words: partyText.lessons.blow }),
      ),
    patience: 1,
  },
  {
    name: 'turn',
    adviceFor({ heroes }) {
      const side = heroes
        .slice(2)
        .flatMap(({ blows }) => blows)
        .find((blow) => blow.side && blow.side !== 'ahead')?.side;
      const command = side === 'left' ? 'turnLeft' : side === 'right' ? 'turnRight' : 'turnAround';
      return Boolean(side) && { words: partyText.lessons.turn, commands: [command] };
    },
    patience: 2,
  },
  {
    name: 'skill',
    adviceFor: (view) =>
      seesFairGame(view) &&
      about(
        view,
        ({ aims, readied }) =>
          SKILLS[readied].area !== 'party' &&
          aims.some(({ skill, obstacle }) => skill === readied && !obstacle),
        (name, place) => ({
          words: partyText.lessons.skill(name, skillName(view.heroes[place].readied)),
          commands: [`skill${place + 1}`],
          byTouch: partyText.lessons.tapCard,
          byGamepad: ['aim', 'attack'],
        }),
      ),
    isProvedBy: is('usedSkill'),
    patience: 10,
  },
  {
    name: 'potion',
    adviceFor: (view) =>
      view.carried.potion > 0 &&
      about(view, isLow, (name) => ({ words: partyText.lessons.potion(name), commands: ['sharePotion'] })),
    isProvedBy: is('drankPotion'),
    patience: 4,
  },
  {
    name: 'swapRanks',
    adviceFor: (view) =>
      about(
        view,
        (hero, place) =>
          place < 2 && isLow(hero) && hero.incoming > 0 && view.heroes[place + 2].health > 2 * hero.health,
        (name) => ({ words: partyText.lessons.swapRanks(name), commands: ['swapRanks'] }),
      ),
    isProvedBy: is('swappedRanks'),
    patience: 3,
  },
  {
    name: 'ready',
    adviceFor: (view) =>
      about(
        view,
        ({ skills, health }) => skills.length > 1 && health > 0,
        (name, place) => ({
          words: partyText.lessons.ready(name),
          commands: [`ready${place + 1}`],
          byTouch: partyText.lessons.tapFace,
          byGamepad: [view.inFight ? 'aim' : 'inspect'],
        }),
      ),
    isProvedBy: is('readied'),
    patience: 5,
  },
  {
    name: 'aim',
    adviceFor: ({ heroes, kills }) =>
      kills > 2 &&
      heroes.some(({ aims }) => aims.some(({ obstacle, cells }) => !obstacle && cells.length > 0)) && {
        words: partyText.lessons.aim,
        commands: ['aim'],
        byTouch: partyText.lessons.holdCard,
      },
    patience: 2,
  },
  {
    name: 'inspect',
    adviceFor: ({ monsters, kills }) =>
      kills > 3 &&
      monsters.some(({ seen }) => seen) && { words: partyText.lessons.inspect, commands: ['inspect'] },
    patience: 2,
  },
  {
    name: 'sounds',
    adviceFor: ({ monsters, kills, inFight }) =>
      kills > 0 && !inFight && monsters.some(({ seen }) => !seen) && { words: partyText.lessons.sounds },
    patience: 3,
  },
  {
    name: 'oil',
    adviceFor: ({ oil, maxOil }) => oil <= maxOil / 5 && { words: partyText.lessons.oil },
    patience: 4,
  },
];
