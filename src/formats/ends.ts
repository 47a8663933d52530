// Settles the start and the goals: by option, then mark, then gap in the rim, then custom, then distance.
import { type Dungeon, singleFloor } from '../maze/dungeon.ts';
import type { Floor } from '../maze/floor.ts';
import type { Cell } from '../maze/pose.ts';
import type { Remark } from '../maze/refusal.ts';
import { farthestFrom, stridesOf } from '../solve/distances.ts';
import { refusal, remark } from './messages.ts';
import { gapsIn } from './rim.ts';
import { cellName, type Mark, type ReadOptions, type Sketch } from './sketch.ts';

export function settleEnds(sketch: Sketch, options: ReadOptions): { dungeon: Dungeon; remarks: Remark[] } {
  const { floor, custom } = sketch;
  const marked = options.start ?? onlyStart(sketch.starts);
  const markedGoals = options.goal ? [options.goal] : sketch.goals;
  if (marked) checkEnd(floor, marked, 'start');
  for (const goal of markedGoals) checkEnd(floor, goal, 'goal');
  const gaps = sketch.gaps ?? gapsIn(floor.width, floor.height, ({ x, y }) => !floor.isSolid(x, y));
  if (!marked && markedGoals.length === 0 && gaps.length === 2) {
    return { dungeon: singleFloor(floor, gaps[0], [gaps[1]]), remarks: [] };
  }

  const oppositeOf = (end: Cell): Cell => {
    const away = ({ x, y }: Cell): number => Math.abs(x - end.x) + Math.abs(y - end.y);
    const [gap] = gaps.length <= 2 ? gaps.toSorted((a, b) => away(b) - away(a)) : [];
    return gap && away(gap) > 1 ? gap : farthestFrom(floor, end);
  };
  const chooseStart = (): Cell => {
    if (markedGoals.length > 0) return oppositeOf(markedGoals[0]);
    return gaps.length === 1 ? gaps[0] : farthestFrom(floor, inLargestRegion(floor));
  };
  const start = marked ?? custom?.start ?? chooseStart();
  const goals = markedGoals.length > 0 ? markedGoals : (custom?.goals ?? [oppositeOf(start)]);
  const remarks: Remark[] = [];
  if (!marked) remarks.push(remark('startChosen', cellName(start)));
  if (markedGoals.length === 0) remarks.push(remark('goalChosen', goals.map(cellName).join(' ')));
  return { dungeon: singleFloor(floor, start, goals), remarks };
}

export function checkEnd(floor: Floor, cell: Cell, end: 'start' | 'goal'): void {
  if (!floor.contains(cell.x, cell.y))
    throw refusal(`${end}Outside`, cellName(cell), floor.width, floor.height);
  if (floor.isSolid(cell.x, cell.y)) throw refusal(`${end}InWall`, cellName(cell));
}

function onlyStart([first, second]: readonly Mark[]): Cell | undefined {
  if (!second) return first;
  if (first.at && second.at) throw refusal('twoStartsInText', ...first.at, ...second.at, cellName(first));
  throw refusal('twoStarts', cellName(first), cellName(second));
}

/** Floods every region in one pass, since a flood for each would take time in the square of the size. */
function inLargestRegion(floor: Floor): Cell {
  const { width, height } = floor;
  const strides = stridesOf(floor);
  const seen = new Uint8Array(width * height);
  const queue = new Int32Array(width * height);
  let largest = { size: 0, origin: 0 };
  for (let origin = 0; origin < seen.length; origin++) {
    if (seen[origin] || floor.isSolid(origin % width, Math.floor(origin / width))) continue;
    let size = 1;
    queue[0] = origin;
    seen[origin] = 1;
    for (let head = 0; head < size; head++) {
      for (let way = 0; way < 4; way++) {
        const next = queue[head] + strides[way];
        if (!(floor.exitsOf(queue[head]) & (1 << way)) || seen[next]) continue;
        seen[next] = 1;
        queue[size++] = next;
      }
    }
    if (size > largest.size) largest = { size, origin };
  }
  if (largest.size === 0) throw refusal('mazeAllWall');
  return floor.cellOf(largest.origin);
}
