import type { Dungeon } from '../maze/dungeon.ts';

export interface Figures {
  /** Of the largest floor. */
  readonly width: number;
  readonly height: number;
  readonly floors: number;
  readonly openCells: number;
  /** Pairs of neighbouring cells with no wall between. A door is no wall. */
  readonly passages: number;
  readonly start: readonly [x: number, y: number];
  /** Sorted by x and then y. */
  readonly goals: readonly (readonly [x: number, y: number])[];
}

export function figuresOf({ floors, start, goals }: Dungeon): Figures {
  let [width, height, openCells, passages] = [0, 0, 0, 0];
  for (const floor of floors) {
    width = Math.max(width, floor.width);
    height = Math.max(height, floor.height);
    passages += floor.doors().length;
    for (let y = 0; y < floor.height; y++) {
      for (let x = 0; x < floor.width; x++) {
        const exits = floor.exitsAt(x, y);
        openCells += Number(!floor.isSolid(x, y));
        // The two lowest bits are north and east, which counts each passage once.
        passages += (exits & 1) + ((exits >> 1) & 1);
      }
    }
  }
  const sorted = goals.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return {
    width,
    height,
    floors: floors.length,
    openCells,
    passages,
    start: [start.x, start.y],
    goals: sorted.map(({ x, y }) => [x, y]),
  };
}
