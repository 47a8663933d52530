import { EAST, type Grid, SOUTH } from '../grid.ts';
import type { Random } from '../random.ts';

/**
 * Visits the walls in random order, and opens each that parts two pieces not yet joined. Even, with no grain.
 * Passages that the grid already has are kept, so it also finishes what another carver began.
 */
export function kruskal(grid: Grid, random: Random): void {
  const pieces = new Pieces(grid.size);
  /** Each is a cell times four, plus a way. */
  const walls = new Int32Array(grid.size * 2);
  let count = 0;
  for (let cell = 0; cell < grid.size; cell++) {
    for (let way = EAST; way <= SOUTH; way++) {
      if (!grid.isBlocked(cell, way)) pieces.join(cell, grid.beyond(cell, way));
      else if (grid.sides[cell] & (1 << way)) walls[count++] = cell * 4 + way;
    }
  }
  random.shuffle(walls.subarray(0, count));
  for (let index = 0; index < count; index++) {
    const cell = walls[index] >> 2;
    const way = walls[index] & 3;
    if (pieces.join(cell, grid.beyond(cell, way))) grid.open(cell, way);
  }
}

/** Disjoint sets of cells. */
class Pieces {
  /** A cell's parent or, for a root, minus the size of its piece. */
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1);
  }

  /** False if the two were one piece already. */
  join(cell: number, other: number): boolean {
    const { parents } = this;
    const a = this.rootOf(cell);
    const b = this.rootOf(other);
    if (a === b) return false;
    const larger = parents[a] <= parents[b] ? a : b;
    const smaller = a + b - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }

  private rootOf(cell: number): number {
    const { parents } = this;
    let root = cell;
    while (parents[root] >= 0) root = parents[root];
    if (root !== cell) parents[cell] = root;
    return root;
  }
}
