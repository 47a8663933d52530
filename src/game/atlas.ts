import type { Dungeon } from '../maze/dungeon.ts';
import { COMPASS, DIRECTIONS, type Direction, type Heading, turned } from '../maze/heading.ts';
import type { Place, Pose } from '../maze/pose.ts';
import type { Occluders } from '../sight/occluders.ts';
import { sweep } from '../sight/sweep.ts';
import { eyeOf, litRange, stanceOf } from '../sight/viewpoint.ts';

/** What counts as seen is judged at this fixed angle, so that no display setting changes a run. */
const SEEING_ANGLE = Math.PI / 2;

// A cell is one byte. Its low four bits say which of its walls and doors have been seen.
const SEEN = 0b1_0000;
const WALKED = 0b10_0000;

/** What the player has seen of a dungeon. */
export class Atlas {
  /** A floor's marks are made when it is first entered. */
  readonly marks: (Uint8Array | undefined)[];
  private readonly dungeon: Dungeon;

  constructor(dungeon: Dungeon) {
    this.dungeon = dungeon;
    this.marks = dungeon.floors.map(() => undefined);
  }

  hasSeen(place: Place): boolean {
    return (this.marksAt(place) & SEEN) !== 0;
  }

  hasWalked(place: Place): boolean {
    return (this.marksAt(place) & WALKED) !== 0;
  }

  /** Whether a wall or door on this side, if there is one, has been seen from either face. */
  hasSeenSide(place: Place, side: Heading): boolean {
    return (this.marksAt(place) & COMPASS[side].bit) !== 0;
  }

  /** Records the 3×3 cells around the pose, and what is seen from it within `depth`. */
  look(occluders: Occluders, pose: Pose, depth: number): void {
    const { floor } = pose;
    this.mark(floor, pose.x, pose.y, WALKED);
    for (let y = pose.y - 1; y <= pose.y + 1; y++) {
      for (let x = pose.x - 1; x <= pose.x + 1; x++) this.reveal({ floor, x, y });
    }
    const eye = eyeOf(stanceOf(pose), SEEING_ANGLE);
    sweep(occluders, eye, litRange(depth), {
      wall: (_, x, y, side) => this.markSide(floor, x, y, side),
      cell: (x, y) => {
        if (Math.hypot(x + 0.5 - eye.x, y + 0.5 - eye.y) <= litRange(depth)) this.mark(floor, x, y, SEEN);
      },
    });
  }

  /** Records a cell with all four of its sides. */
  reveal({ floor, x, y }: Place): void {
    this.mark(floor, x, y, SEEN);
    if (this.dungeon.floors[floor].isSolid(x, y)) return;
    for (const side of DIRECTIONS) this.markSide(floor, x, y, side);
  }

  private markSide(floor: number, x: number, y: number, side: Direction): void {
    const isRockBehind = this.dungeon.floors[floor].isSolid(x + side.dx, y + side.dy);
    this.mark(floor, x, y, side.bit);
    this.mark(
      floor,
      x + side.dx,
      y + side.dy,
      COMPASS[turned(side.heading, 2)].bit | (isRockBehind ? SEEN : 0),
    );
  }

  private mark(floorIndex: number, x: number, y: number, bits: number): void {
    const floor = this.dungeon.floors[floorIndex];
    if (!floor.contains(x, y)) return;
    this.marks[floorIndex] ??= new Uint8Array(floor.width * floor.height);
    this.marks[floorIndex][y * floor.width + x] |= bits;
  }

  private marksAt({ floor: floorIndex, x, y }: Place): number {
    const floor = this.dungeon.floors[floorIndex];
    return floor.contains(x, y) ? (this.marks[floorIndex]?.[y * floor.width + x] ?? 0) : 0;
  }
}
