// The monsters that one run meets, the floor on which each arrives, and the groups in which they come.
import type { Random } from '../../../generate/random.ts';
import type { Breed, Role } from '../content/habits.ts';
import { MONSTER_NAMES, MONSTERS, type MonsterName } from '../content/monsters.ts';
import { levelOf } from '../monsters/spawn.ts';

const FIRST_ROLES: readonly Role[] = ['front', 'front', 'flank', 'ranged', 'support'];
const LATER_ROLES: readonly Role[] = ['front', 'flank', 'ranged', 'ranged', 'support'];
/** A hard monster is met alone on one floor and in groups from the next, so it must come early. */
const HARD_LEVELS = { always: 1, maybe: 2 } as const;
/** For those that follow the first hard one. No boss holds the fourth floor, so it gets two. */
const LATER_LEVELS = [2, 3, 3, 4] as const;
/** Groups are made of the newest few of each role, so that the oldest drop out. */
const KINDS_OF_A_ROLE = 2;

/** By size, and each from the door inward. */
const GROUPS: Readonly<Record<number, readonly (readonly Role[])[]>> = {
  2: [
    ['front', 'front'],
    ['front', 'ranged'],
    ['front', 'flank'],
  ],
  3: [
    ['front', 'front', 'ranged'],
    ['front', 'flank', 'support'],
    ['front', 'flank', 'ranged'],
    ['flank', 'flank', 'flank'],
    ['front', 'ranged', 'support'],
  ],
  4: [
    ['front', 'front', 'ranged', 'support'],
    ['front', 'flank', 'flank', 'ranged'],
    ['front', 'flank', 'ranged', 'ranged'],
    ['front', 'flank', 'flank', 'support'],
  ],
};

interface Arrival {
  readonly name: MonsterName;
  readonly depth: number;
}

export class Roster {
  /** The earliest first. */
  private readonly arrivals: Arrival[] = [];
  private readonly unmet: MonsterName[];

  constructor(random: Random, floors: number) {
    this.unmet = random.shuffle([...MONSTER_NAMES]);
    const levels = Array.from({ length: floors }, (_, depth) => levelOf(depth, floors));
    const arrive = (level: number, fits: (breed: Breed) => boolean): Role => {
      const index = this.unmet.findIndex((name) => fits(MONSTERS[name]));
      const [name] = this.unmet.splice(index, 1);
      const depth = levels.findIndex((reached) => reached >= level);
      if (depth >= 0) this.arrivals.push({ name, depth });
      return MONSTERS[name].role;
    };
    const draw = (role: Role, level: number): Role =>
      arrive(level, (breed) => breed.role === role && (level === HARD_LEVELS.maybe || !breed.isHard));
    for (const role of FIRST_ROLES) draw(role, 0);
    const hardRole = arrive(HARD_LEVELS.always, ({ isHard }) => isHard === true);
    const later = random.shuffle(LATER_ROLES.toSpliced(LATER_ROLES.indexOf(hardRole), 1));
    for (const [index, role] of later.entries()) draw(role, LATER_LEVELS[index]);
  }

  only(role: 'ambush' | 'boss' | 'lastBoss'): MonsterName {
    return this.unmet.find((name) => MONSTERS[name].role === role) as MonsterName;
  }

  /** They take it in turns, floor by floor. */
  elite(depth: number): MonsterName {
    const elites = this.unmet.filter((name) => MONSTERS[name].role === 'elite');
    return elites[depth % elites.length];
  }

  /** The hard monster that arrives on this floor, if one does. */
  loner(depth: number): MonsterName | undefined {
    return this.arrivals.find((one) => one.depth === depth && MONSTERS[one.name].isHard)?.name;
  }

  /** Groups of these sizes. Patterns and monsters are dealt like cards, so that one lair is not like the last. */
  groups(sizes: readonly number[], depth: number, random: Random): MonsterName[][] {
    const decks = new Map<number | Role, unknown[]>();
    const deal = <Card>(deck: number | Role, all: readonly Card[]): Card => {
      if (!decks.get(deck)?.length) decks.set(deck, random.shuffle([...all]));
      return decks.get(deck)?.pop() as Card;
    };
    const met = this.inGroupsBy(depth);
    const newest = (role: Role): MonsterName[] =>
      met.filter((name) => MONSTERS[name].role === role).slice(-KINDS_OF_A_ROLE);
    const newcomers = depth > 0 ? met.filter((name) => !this.inGroupsBy(depth - 1).includes(name)) : [];
    // The first lairs each show a newcomer, in the place that its role has.
    return sizes.map((size, index) => {
      const newcomer: MonsterName | undefined = newcomers[index];
      const shown = newcomer && MONSTERS[newcomer].role;
      const roles = shown
        ? random.pick(GROUPS[size].filter((one) => one.includes(shown)))
        : deal(size, GROUPS[size]);
      return roles.map((role, place) =>
        newcomer && place === roles.indexOf(shown) ? newcomer : deal(role, newest(role)),
      );
    });
  }

  private inGroupsBy(depth: number): MonsterName[] {
    return this.arrivals
      .filter((one) => (MONSTERS[one.name].isHard ? one.depth < depth : one.depth <= depth))
      .map(({ name }) => name);
  }
}
