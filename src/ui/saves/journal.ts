import type { Game } from '../../game/game.ts';
import type { Entry } from './card.ts';

/** Lists what happens to a game, so that a step is saved without a new snapshot. */
export class Journal {
  /** How many entries were dropped from the front. */
  from: number;
  entries: Entry[];
  private readonly game: Game;
  private actionsSeen: number;
  private depth = 0;

  constructor(game: Game, from = 0, entries: readonly Entry[] = []) {
    this.game = game;
    this.from = from;
    this.entries = [...entries];
    this.actionsSeen = game.recording.actions.length;
    this.follow();
  }

  /** How many entries there have ever been. */
  get end(): number {
    return this.from + this.entries.length;
  }

  /** Gives whether the player has acted since the last call. */
  follow(): boolean {
    const { recording, viewDepth: depth, elapsed } = this.game;
    const time = Math.floor(elapsed);
    const actions = recording.actions.slice(this.actionsSeen);
    if (depth !== this.depth) this.entries.push({ action: null, time, depth });
    for (const action of actions) this.entries.push({ action, time, depth });
    this.depth = depth;
    this.actionsSeen += actions.length;
    return actions.length > 0;
  }

  /** Forgets the entries that a snapshot now holds. */
  dropUpTo(end: number): void {
    this.from += this.entries.splice(0, end - this.from).length;
  }
}
