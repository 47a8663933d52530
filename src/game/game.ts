import type { Action } from '../maze/action.ts';
import type { Dungeon } from '../maze/dungeon.ts';
import { type Pose, sideId } from '../maze/pose.ts';
import { type Progress, startingProgress } from '../maze/progress.ts';
import { step } from '../maze/step.ts';
import { type Occluders, occludersOf } from '../sight/occluders.ts';
import { DEFAULT_DEPTH } from '../sight/scan.ts';
import { solveFrom } from '../solve/route.ts';
import { Atlas } from './atlas.ts';
import type { GameEvent } from './events.ts';

export const MODES = ['crawl', 'explore', 'time-attack'] as const;
export type Mode = (typeof MODES)[number];
export type Status = 'playing' | 'won' | 'lost';

export interface GameOptions {
  mode?: Mode;
  /** The time for each floor of a time attack. */
  seconds?: number;
  /** @internal How far the player sees at the start, outside the crawl. */
  depth?: number;
}

/** A run. An action goes in, and events come out. */
export class Game {
  readonly dungeon: Dungeon;
  readonly mode: Mode;
  status: Status = 'playing';
  /** Moves made. Turns and bumps do not count. */
  steps = 0;
  /** Milliseconds played, as given to `tick`. */
  elapsed = 0;
  /** Milliseconds left on this floor of a time attack, and null in other modes. */
  timeLeft: number | null;
  /** @internal */
  progress: Progress;
  /** @internal */
  readonly atlas: Atlas;
  /** @internal A run whose solution was shown sets no record. */
  givenUp = false;
  private readonly seconds: number;
  private viewDepth: number;

  constructor(dungeon: Dungeon, { mode = 'explore', seconds = 30, depth = DEFAULT_DEPTH }: GameOptions = {}) {
    this.dungeon = dungeon;
    this.mode = mode;
    this.seconds = seconds;
    this.viewDepth = depth;
    this.timeLeft = mode === 'time-attack' ? seconds * 1000 : null;
    this.progress = startingProgress(dungeon);
    this.atlas = new Atlas(dungeon);
    this.look();
  }

  get pose(): Pose {
    return this.progress.pose;
  }

  /** @internal How many cells the player sees. */
  get light(): number {
    return this.viewDepth;
  }

  /** @internal What stops sight on the player's floor just now. */
  get occluders(): Occluders {
    const { pose, open } = this.progress;
    const isOpen = (x: number, y: number, side: Pose['heading']): boolean =>
      open.has(sideId({ floor: pose.floor, x, y }, side));
    return occludersOf(this.dungeon.floors[pose.floor], isOpen);
  }

  /** @internal */
  setViewDepth(depth: number): void {
    this.viewDepth = depth;
    this.look();
  }

  act(action: Action): GameEvent[] {
    if (this.status !== 'playing') return [];
    const result = step(this.dungeon, this.progress, action);
    const events: GameEvent[] = [...result.events];
    const isNewFloor = !this.atlas.marks[result.progress.pose.floor];
    this.progress = result.progress;
    if (isNewFloor && this.timeLeft !== null) this.timeLeft = this.seconds * 1000;
    if (events.some(({ type }) => type === 'moved')) this.steps++;
    if (events.some(({ type }) => type === 'reachedGoal')) {
      this.status = 'won';
      events.push({ type: 'won' });
    }
    this.look();
    return events;
  }

  /** Advances the clock. */
  tick(ms: number): GameEvent[] {
    if (this.status !== 'playing') return [];
    this.elapsed += Math.min(ms, this.timeLeft ?? ms);
    if (this.timeLeft === null) return [];
    this.timeLeft = Math.max(0, this.timeLeft - ms);
    if (this.timeLeft > 0) return [];
    this.status = 'lost';
    return [{ type: 'lost', cause: 'time' }];
  }

  /** The actions that win from here by a shortest route, monsters aside, or null. It changes nothing. */
  route(): Action[] | null {
    return this.status === 'lost' ? null : (solveFrom(this.dungeon, this.progress)?.actions ?? null);
  }

  private look(): void {
    this.atlas.look(this.occluders, this.pose, this.light);
  }
}
