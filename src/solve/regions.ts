import type { Dungeon } from '../maze/dungeon.ts';
import { DIRECTIONS, turned } from '../maze/heading.ts';
import { facing, neighbour, type Place, type Pose, samePlace } from '../maze/pose.ts';
import { progressAt } from '../maze/progress.ts';
import { step } from '../maze/step.ts';
import { stridesOf } from './distances.ts';
import { eventfulSides } from './eventful-sides.ts';

/** Cells among which a walker can come and go freely, with nothing gained or spent. */
export interface Region {
  readonly floor: number;
  /** Row-major indices. */
  readonly cells: Int32Array;
  /** The poses from which a step forward may leave the region or change the keys. */
  readonly crossings: readonly Pose[];
}

export interface Regions {
  readonly list: readonly Region[];
  numberAt(place: Place): number;
}

export function findRegions(dungeon: Dungeon): Regions {
  const list: Region[] = [];
  const numbers = dungeon.floors.map((_, floorIndex) => splitFloor(dungeon, floorIndex, list));
  return { list, numberAt: ({ floor, x, y }) => numbers[floor][y * dungeon.floors[floor].width + x] };
}

/** Adds one floor's regions to the list, and gives each cell's number in it. */
function splitFloor(dungeon: Dungeon, floorIndex: number, list: Region[]): Int32Array {
  const floor = dungeon.floors[floorIndex];
  const eventful = eventfulSides(dungeon, floorIndex);
  const strides = stridesOf(floor);
  const numbers = new Int32Array(eventful.length).fill(-1);
  const queue = new Int32Array(eventful.length);
  let count = 0;
  for (let seed = 0; seed < numbers.length; seed++) {
    if (numbers[seed] >= 0 || floor.isSolid(seed % floor.width, Math.floor(seed / floor.width))) continue;
    const first = count;
    const crossings: Pose[] = [];
    numbers[seed] = list.length;
    queue[count++] = seed;
    for (let head = first; head < count; head++) {
      const cell = queue[head];
      const ways = floor.exitsOf(cell) | eventful[cell];
      for (let way = 0; way < 4; way++) {
        if (!(ways & (1 << way))) continue;
        const next = cell + strides[way];
        if (eventful[cell] & (1 << way) || eventful[next] & (1 << (way ^ 2))) {
          const { x, y } = floor.cellOf(cell);
          const pose = { floor: floorIndex, x, y, heading: DIRECTIONS[way].heading };
          if (!isFreeBothWays(dungeon, pose)) {
            crossings.push(pose);
            continue;
          }
        }
        if (numbers[next] >= 0) continue;
        numbers[next] = list.length;
        queue[count++] = next;
      }
    }
    list.push({ floor: floorIndex, cells: queue.subarray(first, count), crossings });
  }
  return numbers;
}

function isFreeBothWays(dungeon: Dungeon, pose: Pose): boolean {
  const back = facing(neighbour(pose, pose.heading), turned(pose.heading, 2));
  return isFree(dungeon, pose) && isFree(dungeon, back);
}

function isFree(dungeon: Dungeon, pose: Pose): boolean {
  const { progress, events } = step(dungeon, progressAt(pose), 'forward');
  return (
    samePlace(progress.pose, neighbour(pose, pose.heading)) &&
    progress.keys.length === 0 &&
    events.at(-1)?.type !== 'reachedGoal'
  );
}
