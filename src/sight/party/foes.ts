// Every monster of the party game, by name.
import { monsterFigure, type Posture } from '../figures/monsters.ts';
import { type Figure, remembered } from '../figures/parts.ts';
import { bat, beetle, boar, puffball, serpent } from './foes/beasts.ts';
import { broodmother, lich, minotaur, wyrm } from './foes/bosses.ts';
import { golem, imp, ogre, troll } from './foes/brutes.ts';
import { gazer, mimic, roper, slime, slimelet } from './foes/oddities.ts';
import { archer, berserker, bomber, drummer, shaman, shieldbearer, stalker } from './foes/soldiers.ts';
import { gloom, necromancer, skeleton, wraith } from './foes/undead.ts';
import { guardian, hound, sentry, spider, wisp } from './foes/veterans.ts';
import type { Body } from './kit/anatomy.ts';
import { finished } from './kit/finished.ts';

// biome-ignore format: one line for each file
export const BODIES: Readonly<Record<string, Body>> = {
  sentry, hound, spider, wisp, guardian,
  shieldbearer, berserker, archer, stalker, bomber, drummer, shaman,
  skeleton, wraith, necromancer, gloom,
  bat, boar, beetle, serpent, puffball,
  slime, slimelet, gazer, roper, mimic,
  ogre, troll, golem, imp,
  minotaur, broodmother, lich, wyrm,
};

/** A name with no figure of its own borrows the wisp's. */
export const foeFigure = remembered((foe: string, posture: Posture, phase: 1 | 2 = 1): Figure => {
  const parts = (Object.hasOwn(BODIES, foe) ? BODIES[foe] : wisp)(posture, phase === 2);
  if (foe === 'mimic' && posture === 'resting') return finished('treasure', parts, 'fully');
  return finished('monster', parts, 'partly');
});

/** What shows of a monster that lies in wait: of a spider, only its web. */
export function lurkingFigure(foe: string): Figure {
  return foe === 'spider' ? monsterFigure(foe, 'resting') : foeFigure(foe, 'resting');
}
