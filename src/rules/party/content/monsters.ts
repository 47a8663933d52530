import type { Attack, Breed } from './habits.ts';

const bite = (damage: number, more?: Partial<Attack>): Attack => ({ shape: 'bite', damage, ...more });
const summon = (calls: string, most: number, rest: number): Attack => ({
  shape: 'summon',
  damage: 0,
  reach: 8,
  calls,
  most,
  rest,
});

// biome-ignore format: a table reads best with one entry to a line
const TABLE = {
  skeleton: { role: 'front', health: 18, habit: 'chase', attacks: [bite(4)], undead: true, brittle: true },
  sentry: { role: 'front', health: 17, habit: 'hold', attacks: [{ shape: 'dart', damage: 4, reach: 2 }] },
  shieldbearer: { role: 'front', health: 13, habit: 'chase', attacks: [bite(3)], shield: 3 },
  slime: { role: 'front', health: 14, habit: 'chase', attacks: [bite(3)], splitsInto: 'slimelet' },
  beetle: { role: 'front', health: 13, habit: 'chase', attacks: [bite(4)], armour: 2 },
  berserker: { role: 'front', health: 24, habit: 'chase', attacks: [bite(2)], rages: 2 },
  ogre: { role: 'front', health: 32, habit: 'chase', pace: 0.5, lurks: 'asleep', attacks: [{ shape: 'smash', damage: 6, hits: 'rank' }], isHard: true },
  troll: { role: 'front', health: 26, habit: 'chase', attacks: [bite(4)], regenerates: 3, isHard: true },

  hound: { role: 'flank', health: 11, habit: 'flank', pace: 2, attacks: [bite(3)] },
  bat: { role: 'flank', health: 8, habit: 'flank', pace: 2, attacks: [bite(2, { moves: 'spin', rest: 4 }), bite(2)], flies: true },
  stalker: { role: 'flank', health: 12, habit: 'flank', attacks: [bite(2, { hits: 'weakest' })], backstabs: 3 },
  wraith: { role: 'flank', health: 14, habit: 'flank', attacks: [bite(3, { ails: { with: 'hexed', turns: 3 } })], phases: true, undead: true },
  boar: { role: 'flank', health: 18, habit: 'skirmish', attacks: [{ shape: 'charge', damage: 4, reach: 5, hits: 'rank' }] },

  archer: { role: 'ranged', health: 10, habit: 'skirmish', attacks: [{ shape: 'dart', damage: 3, reach: 4, hits: 'far' }] },
  bomber: { role: 'ranged', health: 11, habit: 'hold', attacks: [{ shape: 'splash', damage: 2, reach: 5, hits: 'all' }, bite(2)] },
  serpent: { role: 'ranged', health: 13, habit: 'skirmish', attacks: [{ shape: 'lob', damage: 3, reach: 4, ails: { with: 'poisoned', turns: 4 } }, bite(3)] },
  gazer: { role: 'ranged', health: 14, habit: 'skirmish', attacks: [{ shape: 'beam', damage: 4, reach: 5, hits: 'rank' }], flies: true },
  imp: { role: 'ranged', health: 12, habit: 'skirmish', attacks: [{ shape: 'dart', damage: 3, reach: 3 }], blinks: true, isHard: true },
  roper: { role: 'ranged', health: 22, habit: 'rooted', attacks: [bite(5), { shape: 'shot', damage: 3, reach: 4, moves: 'drag' }] },

  necromancer: { role: 'support', health: 12, habit: 'hold', attacks: [summon('skeleton', 2, 5), { shape: 'dart', damage: 2, reach: 3 }], isHard: true },
  shaman: { role: 'support', health: 12, habit: 'skirmish', attacks: [{ shape: 'mend', damage: 7, reach: 4, rest: 2 }, { shape: 'dart', damage: 2, reach: 3 }] },
  drummer: { role: 'support', health: 12, habit: 'hold', attacks: [bite(2)], rouses: 2 },
  wisp: { role: 'support', health: 7, habit: 'flank', pace: 2, attacks: [bite(0, { drains: 25 })], flies: true },
  puffball: { role: 'support', health: 6, habit: 'chase', attacks: [bite(1, { ails: { with: 'poisoned', turns: 3 } })], bursts: 4 },

  spider: { role: 'ambush', health: 16, habit: 'chase', lurks: 'hidden', attacks: [bite(3, { ails: { with: 'webbed', turns: 2 }, rest: 5 }), bite(3)] },
  mimic: { role: 'ambush', health: 24, habit: 'chase', pace: 0.5, lurks: 'hidden', attacks: [bite(5)], hoard: 25 },

  golem: { role: 'elite', health: 88, habit: 'chase', pace: 0.5, lurks: 'patrol', attacks: [{ shape: 'ring', damage: 6, hits: 'all' }], massive: true, leash: 5 },
  guardian: { role: 'elite', health: 70, habit: 'chase', lurks: 'patrol', attacks: [{ shape: 'sweep', damage: 6, hits: 'rank', rest: 3 }, bite(5)], shield: 1, massive: true, leash: 4 },

  minotaur: {
    role: 'boss', health: 80, habit: 'skirmish', massive: true, law: 'quake', helpers: ['hound', 'hound'],
    attacks: [{ shape: 'charge', damage: 5, reach: 10, hits: 'rank' }],
    secondPhase: [{ shape: 'ring', damage: 3, hits: 'all', rest: 4 }, { shape: 'charge', damage: 6, reach: 10, hits: 'rank' }],
  },
  broodmother: {
    role: 'boss', health: 90, habit: 'hold', massive: true, law: 'blight', helpers: ['spider', 'spider'],
    attacks: [bite(4, { ails: { with: 'poisoned', turns: 3 } }), { shape: 'lob', damage: 3, reach: 6, hits: 'rank', ails: { with: 'webbed', turns: 2 } }],
    secondPhase: [{ shape: 'sweep', damage: 4, hits: 'rank', ails: { with: 'poisoned', turns: 3 } }, { shape: 'shot', damage: 4, reach: 6, moves: 'drag' }],
  },
  lich: {
    role: 'lastBoss', health: 70, habit: 'skirmish', massive: true, undead: true, law: 'snuff', helpers: ['skeleton', 'wraith'],
    attacks: [summon('skeleton', 1, 6), { shape: 'dart', damage: 4, reach: 3, ails: { with: 'hexed', turns: 2 } }],
    secondPhase: [{ shape: 'ring', damage: 3, reach: 2, hits: 'all', rest: 4 }, { shape: 'dart', damage: 4, reach: 3, hits: 'weakest' }],
  },
  wyrm: {
    role: 'lastBoss', health: 95, habit: 'chase', pace: 0.5, massive: true, law: 'stifle', helpers: ['archer', 'serpent'],
    attacks: [{ shape: 'cone', damage: 3, reach: 4, hits: 'all', rest: 5 }, bite(5)],
    secondPhase: [{ shape: 'cone', damage: 4, reach: 5, hits: 'all', rest: 4 }, { shape: 'sweep', damage: 5, hits: 'rank' }],
  },

  slimelet: { role: 'extra', health: 5, habit: 'flank', attacks: [bite(2)] },
  gloom: { role: 'extra', health: 1, habit: 'chase', pace: 0.5, attacks: [{ shape: 'dart', damage: 3, reach: 2, hits: 'weakest' }], phases: true, deathless: true, massive: true },
} as const satisfies Record<string, Breed>;

export type MonsterName = keyof typeof TABLE;
export const MONSTERS: Readonly<Record<MonsterName, Breed>> = TABLE;
export const MONSTER_NAMES = Object.keys(TABLE) as readonly MonsterName[];

/** It comes when the lantern is dry, and goes when there is oil again. */
export const HUNTER_IN_THE_DARK: MonsterName = 'gloom';
