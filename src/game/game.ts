import type { Action } from '../maze/action.ts';
import { checkIsDungeon, checkIsOptions } from '../maze/arguments.ts';
import { type Dungeon, featureAt, isGoal, isOpenPlace } from '../maze/dungeon.ts';
import type { Feature } from '../maze/features.ts';
import { type Place, type Pose, placeId, placeOf } from '../maze/pose.ts';
import { type Progress, startingProgress } from '../maze/progress.ts';
import { step } from '../maze/step.ts';
import type { Occluders } from '../sight/occluders.ts';
import { DEFAULT_DEPTH, MAX_DEPTH } from '../sight/scan.ts';
import { solveFrom } from '../solve/route.ts';
import { Atlas } from './atlas.ts';
import { Crawl, newCrawlState } from './crawl/crawl.ts';
import type { GameEvent } from './events.ts';
import { refusal } from './messages.ts';
import { occludersIn } from './occluders.ts';
import { type GameOptions, isTimeLimit, MAX_ELAPSED, MODES, type Mode, type Status } from './options.ts';
import { crawlStateFrom } from './save/crawl-snapshot.ts';
import { type PackedDungeon, packDungeon, seal, unseal } from './save/envelope.ts';
import { Recording, recordingShape } from './save/recording.ts';
import { record } from './save/shapes.ts';
import { type Snapshot, snapshotOf, snapshotShape, snapshotToJson } from './save/snapshot.ts';
import { planWalk } from './walk.ts';

export { type GameOptions, MODES, type Mode, type Status };

/** A run. An action goes in, and events come out. */
export class Game {
  readonly dungeon: Dungeon;
  readonly mode: Mode;
  status: Status;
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
  /** @internal Undefined in the other modes. */
  crawl: Crawl | undefined;
  /** @internal A run whose solution was shown sets no record. */
  givenUp = false;
  /** @internal */
  readonly seconds: number;
  /** @internal */
  viewDepth = DEFAULT_DEPTH;
  /** @internal */
  recording = new Recording(null);
  private packedDungeon: PackedDungeon | undefined;

  constructor(dungeon: Dungeon, options: GameOptions = {}) {
    checkIsDungeon(dungeon);
    checkIsOptions(options);
    const { mode = 'explore', seconds = 30, depth = DEFAULT_DEPTH } = options;
    if (!MODES.includes(mode)) throw refusal('unknownMode', String(mode), MODES.join(', '));
    if (!isTimeLimit(seconds)) throw refusal('badSeconds', String(seconds));
    if (!isOpenPlace(dungeon, dungeon.start)) throw refusal('startNotOpen');
    this.dungeon = dungeon;
    this.mode = mode;
    this.status = isGoal(dungeon, dungeon.start) ? 'won' : 'playing';
    this.seconds = seconds;
    this.timeLeft = mode === 'time-attack' ? seconds * 1000 : null;
    this.progress = startingProgress(dungeon);
    this.atlas = new Atlas(dungeon);
    this.crawl = mode === 'crawl' ? new Crawl(this, newCrawlState(dungeon)) : undefined;
    this.setViewDepth(depth);
  }

  /** Opens the text that `save` gave. A damaged or newer save throws an error that names the cause. */
  static restore(text: string): Game {
    const { dungeon, run } = unseal('save', text, (place) =>
      record({ state: snapshotShape(place), recording: recordingShape(place) }),
    );
    const game = Game.resume(dungeon, run.state);
    // Under new rules the earlier actions would play out differently, so the replay starts from here.
    if (run.recording) game.recording = run.recording;
    return game;
  }

  /** @internal The snapshot is left as it is, and starts the new run's recording. */
  static resume(dungeon: Dungeon, snapshot: Snapshot): Game {
    const { status, steps, elapsed, timeLeft, givenUp, progress, crawl } = snapshot;
    const game = new Game(dungeon, snapshot);
    Object.assign(game, { status, steps, elapsed, timeLeft, givenUp, progress } satisfies Partial<Game>);
    game.atlas.restore(snapshot);
    game.crawl = crawl ? new Crawl(game, crawlStateFrom(dungeon, crawl)) : undefined;
    game.recording = new Recording(snapshot);
    return game;
  }

  get pose(): Pose {
    return this.progress.pose;
  }

  /** @internal What the compass and the map show. In the crawl, spinners and darkness lead it astray. */
  get believedPose(): Pose {
    return this.crawl?.believedPose ?? this.pose;
  }

  /** @internal How many cells the player sees. */
  get light(): number {
    return this.crawl?.light ?? this.viewDepth;
  }

  /** @internal What stops sight on the player's floor just now. */
  get occluders(): Occluders {
    return occludersIn(this.dungeon, this.progress);
  }

  /** @internal What stands in a cell just now: not what has been taken, not monsters, and items only in the crawl. */
  featureAt(place: Place): Feature | undefined {
    const feature = featureAt(this.dungeon, place);
    if (feature?.kind === 'key') return this.progress.taken.has(placeId(place)) ? undefined : feature;
    if (feature?.kind === 'item') return this.crawl?.isSpent(place) === false ? feature : undefined;
    return feature?.kind === 'monster' ? undefined : feature;
  }

  /** @internal */
  setViewDepth(depth: number): void {
    if (!Number.isInteger(depth) || depth < 1 || depth > MAX_DEPTH) {
      throw refusal('badViewDepth', String(depth), MAX_DEPTH);
    }
    this.viewDepth = depth;
    this.look();
  }

  act(action: Action): GameEvent[] {
    if (this.status !== 'playing') return [];
    const result = this.crawl?.act(action) ?? step(this.dungeon, this.progress, action);
    const events: GameEvent[] = [...result.events];
    this.progress = result.progress;
    this.recording.add(action, this.elapsed);
    if (events.some(({ type }) => type === 'moved')) events.push(...this.arrive());
    this.chart(events);
    const cause = this.crawl?.hero.killedBy;
    if (cause) {
      this.status = 'lost';
      events.push({ type: 'lost', cause });
    } else if (events.some(({ type }) => type === 'reachedGoal')) {
      this.status = 'won';
      events.push({ type: 'won' });
    }
    return events;
  }

  /** Advances the clock. */
  tick(ms: number): GameEvent[] {
    if (!Number.isFinite(ms) || ms < 0) throw refusal('badTick', String(ms));
    if (this.status !== 'playing') return [];
    this.elapsed = Math.min(this.elapsed + Math.min(ms, this.timeLeft ?? ms), MAX_ELAPSED);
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

  /** @internal The actions that walk to a place over known cells, or null. Stop them when `interruptsWalk`. */
  walkTo(place: Place): Action[] | null {
    return this.status !== 'playing' || this.crawl?.isAstray ? null : planWalk(this, place);
  }

  /** The dungeon and the whole state of the run, as text for `Game.restore`. */
  save(): string {
    this.packedDungeon ??= packDungeon(this.dungeon);
    const run = { state: snapshotToJson(snapshotOf(this)), recording: this.recording.toJson() };
    return seal('save', this.packedDungeon, run);
  }

  private arrive(): GameEvent[] {
    const events: GameEvent[] = [];
    const at = placeOf(this.pose);
    this.steps++;
    if (this.atlas.enter(at.floor)) {
      if (this.timeLeft !== null) this.timeLeft = this.seconds * 1000;
      events.push({ type: 'reachedFloor', floor: at.floor });
    }
    const feature = featureAt(this.dungeon, at);
    if (feature?.kind === 'message')
      events.push({ type: 'read', at, toward: feature.heading, text: feature.text });
    return events;
  }

  private chart(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === 'carried') this.atlas.ride(event.from);
      if (event.type === 'bumped' && !this.crawl?.isAstray) this.atlas.feel(event.at, event.toward);
    }
    this.look();
  }

  private look(): void {
    if (!this.crawl?.isAstray) this.atlas.look(this.occluders, this.pose, this.light);
  }
}
