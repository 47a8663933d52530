// biome-ignore-all format: coordinates read best packed
// The solo crawl's monsters, with the postures that the party game adds.
import type { MonsterKind } from '../../../maze/features.ts';
import { monsterFigure, type Posture } from '../../figures/monsters.ts';
import { type Part, paired, shifted, symmetric } from '../../figures/parts.ts';
import { type Body, claws, eyes } from '../kit/anatomy.ts';
import { cutout, rays, teeth } from '../kit/flats.ts';
import { faint, grounded, inked, placed, scaled } from '../kit/moves.ts';
import { tube } from '../kit/solids.ts';

function solo(kind: MonsterKind, posture: Posture): Part[] {
  // The crawl draws a wind-up all in the ink of danger, so that takes the inks of the standing figure.
  const { parts: standing } = monsterFigure(kind, 'standing');
  const { parts } = monsterFigure(kind, posture);
  return scaled(100, parts.map((part, index) => (posture === 'striking' ? { ...part, ink: standing[index].ink } : part)));
}

function posed(kind: MonsterKind, poses: Partial<Record<Posture, (parts: Part[]) => Part[]>>): Body {
  return (posture) => poses[posture]?.(solo(kind, posture)) ?? solo(kind, posture);
}

export const sentry = posed('sentry', {
  resting: (parts) => grounded(placed([-4, 0, 0], 11, scaled([1, 1, 0.86], parts))),
  striking: (parts) => placed([4, 6, 1], -10, scaled([1.15, 1, 1], parts)),
});

/** The hound in mid-air, jaws first. */
function pounce(): Part[] {
  const head = [
    symmetric([10, 0, 8], [8, 8, 7], [7, 8, -3], [8, -3, -5], [0, 2, 11]), symmetric([4.6, 8, 3], [5, 8, -3], [3.4, 19, 2], [4, 19, -2]), symmetric([5, 6, -4], [4, 4, -9], [3.4, 17, -15], [2.6, 16, -17]),
    ...paired(cutout(1, 3, 10, 14, 22, 10.5, 6)), ...eyes([4.6, 9, 5.4], 2, 'striking'), ...inked('door', teeth(19.2, 4, -2, 2, -5.5), teeth(17.2, 3.4, -15, 2, 4.5)),
  ];
  return [
    ...tube([0, 4, 42, 11], [6, -16, 34, 8.5], [13, -30, 28, 7]), ...tube([14, -32, 32, 2.4], [30, -36, 42, 1.8], [34, -36, 56, 0]), ...placed([0, 14, 54], -8, head),
    ...paired(tube([9, 6, 40, 4], [16, 16, 38, 2.8], [20, 26, 27, 2.2]), inked('door', placed([20, 27, 27], 160, claws(7)))),
    ...shifted([12, 0, 0], paired(tube([5, -28, 27, 4], [11, -24, 14, 2.4], [9, -34, 0, 2]))),
  ];
}

export const hound = posed('hound', {
  resting: (parts) => scaled([1.1, 1.1, 0.5], parts),
  striking: pounce,
});

export const spider = posed('spider', {
  resting: () => scaled([0.7, 0.7, 0.5], solo('spider', 'standing')),
  striking: (parts) => scaled([1.05, 1, 1.2], parts),
});

export const wisp = posed('wisp', {
  resting: (parts) => faint(grounded(scaled([0.8, 0.8, 0.6], parts))),
  striking: (parts) => [...shifted([0, 0, -10], scaled([1.35, 1, 1.2], parts)), ...rays([0, 0, 50], 9, 34, 43, 300).filter((_, ray) => ray < 3 || ray > 5)],
});

export const guardian = posed('guardian', {
  resting: (parts) => scaled([0.95, 1, 0.62], parts),
  striking: (parts) => [...shifted([0, 6, 12], scaled([1, 1, 0.95], parts)), ...faint(paired(rays([20, 6, 0], 3, 4, 14, 110)))],
});
