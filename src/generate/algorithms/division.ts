import { type Area, EAST, type Grid, SOUTH } from '../grid.ts';
import type { Random } from '../random.ts';

/** Cuts the space in two by a wall with one gap, then each half, until only lanes are left. Long, straight walls. */
export function division(grid: Grid, random: Random): void {
  const areas: Area[] = [{ x: 0, y: 0, width: grid.width, height: grid.height }];
  for (let area = areas.pop(); area; area = areas.pop()) {
    const { x, y, width, height } = area;
    if (width === 1 || height === 1) grid.openArea(area);
    else if (width === height ? random.below(2) === 0 : width > height) {
      const cut = random.between(1, width - 1);
      grid.open(grid.cellAt(x + cut - 1, y + random.below(height)), EAST);
      areas.push({ x, y, width: cut, height }, { x: x + cut, y, width: width - cut, height });
    } else {
      const cut = random.between(1, height - 1);
      grid.open(grid.cellAt(x + random.below(width), y + cut - 1), SOUTH);
      areas.push({ x, y, width, height: cut }, { x, y: y + cut, width, height: height - cut });
    }
  }
}
