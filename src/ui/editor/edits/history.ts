import type { Dungeon } from '../../../maze/dungeon.ts';
import type { Floor } from '../../../maze/floor.ts';

/** The oldest steps are forgotten once their floors take this many bytes, at one a cell. */
const MOST_BYTES = 256 * 2 ** 20;

/** Each step is a whole dungeon. Steps share the floors that they did not change. */
export class History {
  private readonly steps: Dungeon[];
  private index = 0;
  private lastTopic: string | undefined;

  constructor(dungeon: Dungeon) {
    this.steps = [dungeon];
  }

  get present(): Dungeon {
    return this.steps[this.index];
  }

  get canUndo(): boolean {
    return this.index > 0;
  }

  get canRedo(): boolean {
    return this.index < this.steps.length - 1;
  }

  /** Edits in a row on one topic, such as the letters of a title, make one step. One that changes nothing makes none. */
  add(dungeon: Dungeon, topic?: string): void {
    if (isSameDungeon(dungeon, this.present)) return;
    if (topic === undefined || topic !== this.lastTopic) this.index++;
    this.steps.splice(this.index, this.steps.length, dungeon);
    this.lastTopic = topic;
    while (this.index > 1 && this.bytes > MOST_BYTES) {
      this.steps.shift();
      this.index--;
    }
  }

  undo(): void {
    if (this.canUndo) this.index--;
    this.lastTopic = undefined;
  }

  redo(): void {
    if (this.canRedo) this.index++;
    this.lastTopic = undefined;
  }

  private get bytes(): number {
    const floors = new Set(this.steps.flatMap((step) => step.floors));
    return [...floors].reduce((sum, { width, height }) => sum + width * height, 0);
  }
}

function isSameDungeon(a: Dungeon, b: Dungeon): boolean {
  const outline = ({ title, difficulty, start, goals, floors }: Dungeon): string =>
    JSON.stringify([title, difficulty, start, goals, floors.length]);
  return outline(a) === outline(b) && a.floors.every((floor, index) => isSameFloor(floor, b.floors[index]));
}

function isSameFloor(a: Floor, b: Floor): boolean {
  if (a === b) return true;
  const outline = (floor: Floor): string =>
    JSON.stringify([floor.width, floor.height, floor.walls, floor.theme, floor.doors(), floor.features()]);
  if (outline(a) !== outline(b)) return false;
  for (let y = 0; y < a.height; y++) {
    for (let x = 0; x < a.width; x++) {
      if (a.exitsAt(x, y) !== b.exitsAt(x, y)) return false;
      if (a.isSolid(x, y) !== b.isSolid(x, y) || a.isDark(x, y) !== b.isDark(x, y)) return false;
    }
  }
  return true;
}
