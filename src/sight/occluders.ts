import type { Floor } from '../maze/floor.ts';
import { DIRECTIONS, type Heading } from '../maze/heading.ts';

/** All that sight needs to know of a place. A bare floor is one, with its doors shut. */
export interface Occluders {
  /** The mask of this cell's sides that sight passes. */
  exitsAt(x: number, y: number): number;
}

/** A floor in play: sight passes open doors, and neither enters nor leaves a dark cell. */
export function occludersOf(
  floor: Floor,
  isOpen: (x: number, y: number, side: Heading) => boolean,
): Occluders {
  return {
    exitsAt(x, y) {
      if (floor.isDark(x, y)) return 0;
      let exits = 0;
      for (const { heading, dx, dy, bit } of DIRECTIONS) {
        const side = floor.sideAt(x, y, heading);
        const isClear = side === 'open' || (side !== 'wall' && isOpen(x, y, heading));
        if (isClear && !floor.isDark(x + dx, y + dy)) exits |= bit;
      }
      return exits;
    },
  };
}
