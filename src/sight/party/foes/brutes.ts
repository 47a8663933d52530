// biome-ignore-all format: coordinates read best packed
import { paired, shifted, symmetric, times } from '../../figures/parts.ts';
import { type Body, biped, box, claws, eyes, flame } from '../kit/anatomy.ts';
import { cutout, line, mirrored, shape } from '../kit/flats.ts';
import { faint, inked, placed, scaled } from '../kit/moves.ts';
import { ball, curl, tube } from '../kit/solids.ts';
import { wing } from './beasts.ts';

export const ogre: Body = (posture) => {
  const spikes = inked('door', paired(times(3, (spike) => cutout(0, 4 + spike * 1.2, 20 + spike * 8, 12 + spike * 1.2, 25 + spike * 8, 4.8 + spike * 1.2, 25 + spike * 8)).flat()));
  const club = [...tube([0, 0, -6, 1.8], [0, 0, 14, 3.4], [0, 0, 42, 7.5], [0, 0, 47, 4.2]), ...spikes];
  return biped(posture, {
    hip: [11, 21, 7.5], shoulder: [21, 56, 7], neck: [0, 9, 68],
    trunk: [...ball([0, 3, 36], 22, 17, 18), symmetric([18, 6, 44], [18, -9, 44], [21, 5, 60], [19, -9, 61], [8, -2, 66]), ...faint(line(20.3, -2, 33, 0, 31, 2, 33)), ...inked('treasure', cutout(18, ...mirrored(0, 23, 15, 27, 10, 13, 5, 17, 0, 9)))],
    head: [symmetric([4.5, 5, 10], [6.5, 6, 4], [9, 8, -7], [5, -5, 9], [7, -4, -7]), ...eyes([3.4, 6.8, 3.6], 1.9, posture), line(8.1, -6, -3.6, 6, -3.6),
      ...paired(cutout(0, 6.5, 4, 14, 8, 8, -2)), ...inked('door', paired(shape(8.3, 3.4, -3.6, 6.4, 2, 6.2, -3.6)), tube([0, 2, 9, 2.2], [0, 4, 17, 0]))],
    right: { standing: [[31, 2, 42], [34, 13, 30], 14], striking: [[35, 2, 66], [26, 6, 80], -76], holds: club },
    left: { standing: [[32, 0, 43], [31, 10, 27], 0], striking: [[35, 6, 50], [44, 16, 56], 0], holds: posture === 'resting' ? [] : ball([0, 0, 0], 6.5) },
  });
};

export const troll: Body = (posture) => biped(posture, {
  hip: [7, 30, 4], shoulder: [17, 64, 4.6], neck: [0, 14, 55],
  trunk: [symmetric([7, 6, 29], [7, -5, 29], [10, 9, 40], [18, 4, 66], [15, -9, 66], [7, -3, 75]), ...inked('leaf', cutout(-3, ...mirrored(0, 70, 15, 66, 20, 76, 12, 73, 11, 82, 5, 77, 0, 84)), cutout(9, ...mirrored(0, 32, 8, 32, 5, 20, 2, 25, 0, 17)))],
  head: [symmetric([6, 5, 8], [8, 6, -9], [5, -5, 8], [6, -4, -8]), ...tube([0, 5, 3, 1.6], [0, 13, -3, 2.6], [0, 15, -11, 0]), ...eyes([3.6, 5.8, 4], 1.7, posture),
    ...paired(cutout(0, 6, 6, 15, 5, 21, -5, 7, -1), inked('door', shape(6.5, 4, -8, 7.5, 1, 7, -8)))],
  right: { standing: [[30, 2, 43], [29, 12, 16], 180], striking: [[35, 6, 55], [35, 16, 68], 8], holds: posture === 'resting' ? [] : inked('door', claws(16)) },
});

export const golem: Body = (posture) => {
  const drop = posture === 'resting' ? 22 : 0;
  const trunk = [...box([0, 0, 24], 12, 9, 12, 0.9), symmetric([13, 10, 36], [13, -10, 36], [23, 13, 58], [23, -12, 58], [19, 10, 70], [19, -10, 70]), ...box([0, 6, 68], 7, 7, 12, 0.85),
    ...inked(posture === 'resting' ? 'monster' : 'supply', line(13.2, -4.5, 74, 4.5, 74), shape(13.4, 0, 62, 7, 53, 0, 43, -7, 53), line(13.4, 0, 57, 0, 48)), ...faint(line(13.3, 20, 57, 14, 54, 15, 48, 11, 44))];
  const arm = posture === 'striking'
    ? [...placed([24, 0, 56], 48, box([0, 0, 0], 8, 9, 19)), ...placed([38, 6, 64], -10, box([0, 0, 0], 6, 6, 14)), ...placed([36, 8, 76], -24, box([0, 0, 0], 8, 8, 23, 1.4))]
    : [...placed([31, 0, 54 - drop], 10, box([0, 0, 0], 9, 11, 19, 0.8)), ...box([33, 0, 36 - drop * 0.8], 6, 6, 18), ...box([34, 4, drop ? 0 : 12], 11, 11, 24, 0.75)];
  return [...shifted([0, 0, -drop], trunk), ...paired(arm, drop ? box([12, 18, 0], 8, 8, 13, 0.9) : box([posture === 'striking' ? 17 : 12, 0, 0], 9.5, 11, 24, 0.7))];
};

export const imp: Body = (posture) => {
  const fork = inked('treasure', line(0, 0, -16, 0, 27), line(0, -5, 25, -4.5, 17, 4.5, 17, 5, 25));
  const body = biped(posture, {
    hip: [3, 13, 1.8], shoulder: [5, 23, 1.5], neck: [0, 2, 31],
    trunk: [...ball([0, 0, 18], 5.5, 5, 7), ...paired(placed([3, -4, 24], posture === 'striking' ? -35 : -15, scaled(0.55, wing()))),
      line(-5, 0, 13, -8, 7, -17, 3, -25, 5, -28, 11, -26, 18), ...placed([-26, -5, 17], 15, cutout(0, ...mirrored(0, 1, 3.6, -1, 0, 8)))],
    head: [symmetric([7.5, 4, 4], [6, 5, -2], [0, 5, -8], [5, -4, 5], [4, -4, -3]), ...eyes([3.2, 5, 1.6], 1.9, posture), line(5.2, -4, -2, 0, -4.6, 4, -2), ...paired(curl([4, 0, 4, 2], [9, 0, 9, 1.5], [6, 0, 17, 0]))],
    right: { standing: [[10, 1, 18], [16, 5, 20], 10], striking: [[11, 0, 29], [17, 3, 37], 28], holds: fork },
    left: { standing: [[10, 0, 18], [5, 3, 15], 0], striking: [[13, 2, 26], [21, 6, 33], 0], holds: posture === 'striking' ? flame([0, 0, 1], 15) : [] },
  });
  const sparks = inked('magic', times(3, (spark) => placed([spark * 12 - 12, 0, 7 + (spark % 2) * 4], 0, line(0, -2, 0, 2, 0), line(0, 0, -2, 0, 2))).flat());
  return posture === 'resting' ? body : [...placed([0, 0, posture === 'striking' ? 24 : 16], posture === 'striking' ? -14 : 6, scaled(1.2, body)), ...sparks];
};
