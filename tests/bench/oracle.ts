import { Random } from '../../src/generate/random.ts';
import { visibleWalls } from '../../src/sight/visible-walls.ts';
import { faultIn, randomScene, randomView, SCENE_NAMES } from '../support/ray-oracle.ts';
import type { Row } from './row.ts';

const SCENES = 2000;
const VIEWS_A_SCENE = 50;

export function rows(): Row[] {
  let faults = 0;
  for (let seed = 0; seed < SCENES; seed++) {
    const random = new Random(seed);
    const scene = randomScene(SCENE_NAMES[seed % SCENE_NAMES.length], random);
    for (let view = 0; view < VIEWS_A_SCENE; view++) {
      const { eye, range } = randomView(scene, random);
      const fault = faultIn(visibleWalls(scene.floor, eye, range), scene, eye, range);
      if (fault && faults++ < 10)
        console.error(`Scene ${seed}, ${JSON.stringify(eye)}, range ${range}: ${fault}`);
    }
  }
  return [
    {
      measure: `\`visibleWalls\` on ${(SCENES * VIEWS_A_SCENE).toLocaleString('en')} poses`,
      ours: `${faults} disagree`,
      baseline: 'every ray against every wall',
      target: '0 disagree',
      met: faults === 0,
    },
  ];
}
