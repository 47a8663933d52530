import { COMPASS } from '../../maze/heading.ts';
import { isWalled, LOOK, type Plan, rowsOf } from './plan.ts';

/** 1 is wall and 0 floor. A border that is mostly 0 would read back as wall, so such a maze gets # and a dot. */
export function writeCsv(plan: Plan): string {
  const rows = plan.floor.walls === 'thin' ? rowsOfBlocks(plan) : rowsOf(plan);
  const symbols = isWalled(rows) ? '01SG' : '.#SG';
  return rows.map((row) => `${Array.from(row, (look) => symbols[look]).join(',')}\n`).join('');
}

function rowsOfBlocks({ floor, looks }: Plan): Uint8Array[] {
  const { width, height } = floor;
  const rows = Array.from({ length: 2 * height + 1 }, () => new Uint8Array(2 * width + 1).fill(LOOK.rock));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      rows[2 * y + 1][2 * x + 1] = looks[y * width + x];
      if (floor.exitsAt(x, y) & COMPASS.N.bit) rows[2 * y][2 * x + 1] = LOOK.open;
      if (floor.exitsAt(x, y) & COMPASS.W.bit) rows[2 * y + 1][2 * x] = LOOK.open;
    }
  }
  return rows;
}
