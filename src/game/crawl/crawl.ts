import type { Action } from '../../maze/action.ts';
import { type Dungeon, isGoal } from '../../maze/dungeon.ts';
import { type Place, type Pose, placeId } from '../../maze/pose.ts';
import type { Progress } from '../../maze/progress.ts';
import type { Atlas } from '../atlas.ts';
import type { GameEvent, Whereabouts } from '../events.ts';
import { believedPose } from './bearings.ts';
import type { Ground } from './ground.ts';
import { type Hero, lightOf, newHero, scoreOf } from './hero.ts';
import { Horde, type Monster, spawnMonsters } from './horde.ts';
import { play } from './play.ts';
import { Senses } from './senses.ts';
import { type Bell, type CrawlState, LIVE_REACH, Turn } from './turn.ts';
import { hasWeb } from './webs.ts';

interface Run extends Ground {
  readonly atlas: Atlas;
}

export function newCrawlState(dungeon: Dungeon): CrawlState {
  const horde = new Horde(dungeon, spawnMonsters(dungeon));
  return { hero: newHero(dungeon), horde, spent: new Set(), bell: null, astray: null };
}

/** The crawl's side of a run: the lantern, the monsters and the loot. Only `act` changes it. */
export class Crawl {
  readonly state: CrawlState;
  /** The monsters that the player sees or hears just now, nearest first. */
  sensed: readonly Whereabouts[];
  private readonly run: Run;

  constructor(run: Run, state: CrawlState) {
    this.run = run;
    this.state = state;
    this.sensed = this.sense(new Senses(run, this.light));
  }

  get hero(): Readonly<Hero> {
    return this.state.hero;
  }

  /** How many cells the lantern or a flare lights. */
  get light(): number {
    return lightOf(this.hero);
  }

  get score(): number {
    return scoreOf(this.hero, isGoal(this.run.dungeon, this.run.progress.pose));
  }

  /** The thrown bell, while it rings. */
  get bell(): Bell | null {
    return this.state.bell;
  }

  /** Whether a spinner or the dark has the player fooled. The atlas records nothing meanwhile. */
  get isAstray(): boolean {
    return this.state.astray !== null;
  }

  get believedPose(): Pose {
    return believedPose(this.run.progress.pose, this.state.astray);
  }

  /** Every monster near enough to be drawn, whether or not walls hide it. */
  get monsters(): readonly Readonly<Monster>[] {
    return this.state.horde.near(this.run.progress.pose, LIVE_REACH);
  }

  monsterAt(place: Place): Readonly<Monster> | undefined {
    return this.state.horde.at(place);
  }

  hasWeb(place: Place): boolean {
    return hasWeb(this.run, this.state.horde, place);
  }

  /** Whether the item here has been taken, or the fountain or brazier used. */
  isSpent(place: Place): boolean {
    return this.state.spent.has(placeId(place));
  }

  act(action: Action): { progress: Progress; events: GameEvent[] } {
    const turn = new Turn(this.run, this.run.atlas, this.state);
    play(turn, action);
    const before = this.sensed;
    this.sensed = this.sense(turn.senses, turn.progress.pose);
    for (const now of this.sensed) {
      const then = before.find(({ id }) => id === now.id);
      if (!then || (now.seen && !then.seen))
        turn.events.push({ ...now, type: now.seen ? 'sighted' : 'heard' });
    }
    return turn;
  }

  private sense(senses: Senses, pose: Pose = this.run.progress.pose): Whereabouts[] {
    const near = this.state.horde.near(pose, LIVE_REACH);
    return near.filter((monster) => senses.notices(monster)).map((monster) => senses.locate(monster));
  }
}
