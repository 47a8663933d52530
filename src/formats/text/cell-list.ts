// Files that give each cell a line, with a flag for each of its four sides.
import { Floor } from '../../maze/floor.ts';
import { COMPASS, DIRECTIONS, turned } from '../../maze/heading.ts';
import type { Cell } from '../../maze/pose.ts';
import type { Remark } from '../../maze/refusal.ts';
import { checkSides } from '../limits.ts';
import { refusal, remark } from '../messages.ts';
import { gapsIn } from '../rim.ts';
import { cellName, type Sketch } from '../sketch.ts';

export interface ListedCell extends Cell {
  /** The mask of open sides. */
  readonly exits: number;
  readonly line: number;
}

const LISTED = 0b1_0000;

/** `list` is run twice, first for the size, so that the cells need not be kept. */
export function sketchCellList(
  format: string,
  list: () => Iterable<ListedCell>,
  rowsRun: 'down' | 'up',
): Sketch {
  let [width, height, count] = [0, 0, 0];
  for (const { x, y } of list()) {
    width = Math.max(width, x + 1);
    height = Math.max(height, y + 1);
    checkSides(width, height);
    count++;
  }
  if (count === 0) throw refusal('notAMaze');
  if (count < width * height) throw refusal('cellsMissing', count, width, height);
  const given = new Uint8Array(width * height);
  for (const { x, y, exits, line } of list()) {
    const index = (rowsRun === 'up' ? height - 1 - y : y) * width + x;
    if (given[index]) throw refusal('cellListedTwice', line);
    given[index] = exits | LISTED;
  }

  const exits = new Uint8Array(given.length);
  const floor = Floor.fromExits(width, height, exits);
  const remarks: Remark[] = [];
  for (const { heading, dx, dy, bit } of DIRECTIONS) {
    const back = COMPASS[turned(heading, 2)].bit;
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0; x < width; x++, index++) {
        if (!(given[index] & bit) || !floor.contains(x + dx, y + dy)) continue;
        if (given[index + dy * width + dx] & back) exits[index] |= bit;
        else remarks[0] ??= remark('cellsDisagree', cellName({ x, y }));
      }
    }
  }
  const gaps = gapsIn(width, height, ({ x, y, side }) => (given[y * width + x] & COMPASS[side].bit) !== 0);
  return { format, floor, starts: [], goals: [], gaps, remarks };
}
