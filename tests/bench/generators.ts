import { Map as RotMap } from 'rot-js';
import { algorithms, generateMaze } from '../../src/generate/maze.ts';
import type { Row } from './row.ts';
import { duration, race, times } from './timing.ts';

const SIDE = 1001;
/** A tenth of the cells. */
const SMALL_SIDE = 317;

export async function rows(): Promise<Row[]> {
  const table = await againstRot();
  for (const algorithm of algorithms) {
    const [large, small] = await race(
      [SIDE, SMALL_SIDE].map((side) => {
        // Wilson's time varies widely with the seed.
        let seed = 0;
        return () => generateMaze({ algorithm, width: side, height: side, seed: seed++ });
      }),
    );
    const isHeld = algorithm !== 'wilson';
    table.push({
      measure: `\`${algorithm}\` at ${SIDE}×${SIDE}, against a tenth of the cells`,
      ours: `${duration(large)}, ${times(large / small)} as long`,
      baseline: `${duration(small)} at ${SMALL_SIDE}×${SMALL_SIDE}`,
      target: isHeld ? '≤ 15× as long' : 'report',
      met: isHeld ? large / small <= 15 : undefined,
    });
  }
  return table;
}

/** Ours also place the start and the goal, which rot-js does not. */
async function againstRot(): Promise<Row[]> {
  const [backtracker, eller, rot] = await race(
    [
      () => generateMaze({ algorithm: 'backtracker', width: SIDE, height: SIDE }),
      () => generateMaze({ algorithm: 'eller', width: SIDE, height: SIDE }),
      () => {
        const solids = new Uint8Array(SIDE * SIDE);
        new RotMap.EllerMaze(SIDE, SIDE).create((x, y, solid) => {
          solids[y * SIDE + x] = solid;
        });
      },
    ],
    31,
  );
  const rowOf = (name: string, ms: number) => ({
    measure: `\`${name}\` at ${SIDE}×${SIDE}, against rot-js`,
    ours: `${duration(ms)}, ${times(rot / ms)} faster`,
    baseline: `EllerMaze ${duration(rot)}`,
  });
  return [
    { ...rowOf('backtracker', backtracker), target: '≥ 2× faster', met: rot / backtracker >= 2 },
    { ...rowOf('eller', eller), target: 'report', met: undefined },
  ];
}
