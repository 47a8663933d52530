// The state in which a party begins.
import type { GameOptions } from '../../game/options.ts';
import { Random } from '../../generate/random.ts';
import type { Difficulty, Dungeon } from '../../maze/dungeon.ts';
import { LANTERN, ODDS } from './content/balance.ts';
import { CLASSES, type ClassName } from './content/classes.ts';
import { MONSTERS } from './content/monsters.ts';
import { PARTY_FIELDS } from './kinds.ts';
import { checkedLineUp } from './line-up.ts';
import { refusal } from './messages.ts';
import { spawnMonsters } from './monsters/spawn.ts';
import type { Hero, Monster, PartyState } from './round/state.ts';

export function newPartyState(dungeon: Dungeon, options: GameOptions): PartyState {
  const setup = checkedLineUp(options);
  checkNames(dungeon);
  const { difficulty = 'normal' } = dungeon;
  const monsters = spawnMonsters(dungeon);
  return {
    setup,
    seed: seedOf(dungeon),
    heroes: setup.party.map((name, place) => newHero(name, setup.names[place], difficulty)),
    monsters,
    nextId: monsters.flat().length,
    lairs: rewardingLairs(monsters),
    props: [],
    oil: LANTERN.oil,
    gold: 0,
    treasure: 0,
    potions: ODDS[difficulty].potions,
    pack: [],
    spent: [],
    offer: null,
    offersMade: 0,
    rewardsDue: 0,
    turns: 0,
    kills: 0,
    bosses: [],
    deepest: dungeon.start.floor,
    lastCamp: dungeon.start.floor,
    hasStepped: false,
    killedBy: null,
  };
}

export function startingHealth(className: ClassName, difficulty: Difficulty): number {
  return Math.round(CLASSES[className].health * ODDS[difficulty].vigour);
}

function newHero(className: ClassName, name: string, difficulty: Difficulty): Hero {
  const { attack, firstSkill } = CLASSES[className];
  const health = startingHealth(className, difficulty);
  return {
    class: className,
    name,
    health,
    maxHealth: health,
    attack,
    gear: [],
    skills: [firstSkill],
    mastered: [],
    readied: firstSkill,
    resting: {},
    ailments: {},
    boons: {},
    wasSpared: false,
  };
}

/** Those of two or more, and those of one hard or massive monster. After the villain's, nothing is left to fight. */
function rewardingLairs(floors: readonly Monster[][]): number[] {
  const villain = floors.at(-1)?.find(({ kind }) => MONSTERS[kind].role === 'lastBoss');
  const worthy = floors
    .flat()
    .filter(({ id, lair, kind }) => id !== lair || MONSTERS[kind].massive || MONSTERS[kind].isHard);
  return [...new Set(worthy.map(({ lair }) => lair))].filter((lair) => lair !== villain?.lair);
}

export function checkNames({ floors }: Dungeon): void {
  floors.forEach((floor, depth) => {
    for (const { x, y, feature } of floor.features()) {
      if (feature.kind !== 'foe' && feature.kind !== 'gear') continue;
      const [name, known] =
        feature.kind === 'foe' ? [feature.foe, PARTY_FIELDS.foe.foe] : [feature.gear, PARTY_FIELDS.gear.gear];
      if (!(known as readonly string[]).includes(name))
        throw refusal('unknownFoe', name.slice(0, 40), depth + 1, x, y);
    }
  });
}

/** From where things stand and not from the seed that dug it, so that a file plays as its seed does. */
function seedOf({ floors }: Dungeon): number {
  const layout = floors.map((floor) =>
    floor
      .features()
      .slice(0, 64)
      .map(({ x, y, feature }) => `${x},${y}${feature.kind[0]}`),
  );
  return new Random(layout.join('/')).next();
}
