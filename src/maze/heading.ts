export type Heading = 'N' | 'E' | 'S' | 'W';

/** Clockwise from north. */
export const HEADINGS: readonly Heading[] = ['N', 'E', 'S', 'W'];

export interface Direction {
  readonly heading: Heading;
  readonly dx: number;
  readonly dy: number;
  /** This side's bit in a cell's mask of exits. */
  readonly bit: number;
  /** Quarter turns clockwise from north. */
  readonly quarters: number;
}

/** x runs east and y runs south. */
export const COMPASS: Readonly<Record<Heading, Direction>> = {
  N: { heading: 'N', dx: 0, dy: -1, bit: 1, quarters: 0 },
  E: { heading: 'E', dx: 1, dy: 0, bit: 2, quarters: 1 },
  S: { heading: 'S', dx: 0, dy: 1, bit: 4, quarters: 2 },
  W: { heading: 'W', dx: -1, dy: 0, bit: 8, quarters: 3 },
};

export const DIRECTIONS: readonly Direction[] = HEADINGS.map((heading) => COMPASS[heading]);

/** Turns clockwise; a negative count turns the other way. */
export function turned(heading: Heading, quarters: number): Heading {
  return HEADINGS[(COMPASS[heading].quarters + quarters) & 3];
}

/** Clockwise quarter turns, 0 to 3, that lead from one heading to another. */
export function quartersBetween(from: Heading, to: Heading): number {
  return (COMPASS[to].quarters - COMPASS[from].quarters) & 3;
}

/** Radians clockwise from north. */
export function angleOf(heading: Heading): number {
  return (COMPASS[heading].quarters * Math.PI) / 2;
}
