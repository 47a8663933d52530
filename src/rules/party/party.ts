import type { GameAction, GameOptions } from '../../game/options.ts';
import type { Outcome, Play, Run } from '../../game/rules.ts';
import { BadField } from '../../game/save/shapes.ts';
import type { Body, OwnView } from '../../game/view.ts';
import { type Action, intentOf } from '../../maze/action.ts';
import { type Feature, isFixture } from '../../maze/features.ts';
import { type Place, placeId } from '../../maze/pose.ts';
import { actionShape, legalActions, obstacleToAction, type PartyAction } from './actions.ts';
import { sufferHarm } from './monsters/answer.ts';
import { threatOf } from './monsters/shapes.ts';
import { play, takeAction } from './play.ts';
import type { PartyEvent } from './round/events.ts';
import { Round } from './round/round.ts';
import type { Monster, PartyState } from './round/state.ts';
import { type Blow, blowsOn, type PartyView, viewOf } from './view.ts';

const FINDS: readonly Feature['kind'][] = ['item', 'gear', 'camp', 'vault'];

/** The party's side of a run. */
export class Party implements Play {
  private readonly run: Run;
  /** The last round played, which knows how the ground lies now. */
  private round: Round;
  private known: Monster[] | undefined;

  constructor(run: Run, state: PartyState) {
    this.run = run;
    this.round = new Round(run, state);
  }

  get setup(): GameOptions {
    return this.round.state.setup;
  }

  get light(): number {
    return this.round.light;
  }

  get killedBy(): PartyState['killedBy'] {
    return this.round.state.killedBy;
  }

  get bodies(): (Body & Pick<Monster, 'afflictions' | 'inSecondPhase'>)[] {
    return this.round.nearMonsters().map((monster) => {
      const { id, kind, pose, afflictions, inSecondPhase } = monster;
      const stance = monster.intent ? 'winding-up' : monster.stance;
      return { id, kind, pose, stance, afflictions, inSecondPhase, threat: threatOf(this.round, monster) };
    });
  }

  featureAt(place: Place, placed: Feature): Feature | undefined {
    const isThere = FINDS.includes(placed.kind)
      ? !this.round.state.spent.includes(placeId(place))
      : isFixture(placed);
    return isThere ? placed : undefined;
  }

  actions(): GameAction[] {
    return legalActions(this.round);
  }

  view(): OwnView<PartyView> {
    return viewOf(this.round, this.run.map, this.sensed);
  }

  state(): PartyState {
    return this.round.state;
  }

  act(asked: GameAction): Outcome {
    const action = this.read(asked);
    const reason = action ? obstacleToAction(this.round, action) : 'unknownAction';
    if (reason || !action)
      return {
        progress: this.round.progress,
        events: [{ type: 'refused', reason: reason ?? 'unknownAction' }],
        isRefused: true,
      };
    const seenBefore = new Map(this.sensed.map(({ id, pose }) => [id, this.round.senses.sees(pose)]));
    const round = this.round.next();
    play(round, action);
    this.round = round;
    this.known = undefined;
    for (const monster of this.sensed) {
      const seen = round.senses.sees(monster.pose);
      const was = seenBefore.get(monster.id);
      if (was === undefined || (seen && !was)) round.report(monster, { type: seen ? 'sighted' : 'heard' });
    }
    return round;
  }

  /** What the party's own part of an action would do, with its counters to the blows that follow. It changes nothing. */
  preview(action: Action | PartyAction): PartyEvent[] {
    const reason = obstacleToAction(this.round, action);
    if (reason) return [{ type: 'refused', reason }];
    const rehearsal = this.round.rehearsal();
    takeAction(rehearsal, action);
    const own = rehearsal.events.splice(0);
    if (rehearsal.state.heroes.some(({ boons }) => boons.counter)) sufferHarm(rehearsal);
    return [...own, ...rehearsal.events.filter((event) => event.type === 'struck' && event.by === 'counter')];
  }

  /** The blows on each hero that would follow an action, if it can be played. It changes nothing. */
  blowsAfter(action: PartyAction): Blow[][] | undefined {
    if (obstacleToAction(this.round, action)) return undefined;
    const rehearsal = this.round.rehearsal();
    takeAction(rehearsal, action);
    return blowsOn(rehearsal);
  }

  /** The monsters that the party sees or hears just now, nearest first. */
  private get sensed(): Monster[] {
    this.known ??= this.round.nearMonsters().filter((monster) => this.round.notices(monster));
    return this.known;
  }

  /** An unknown word throws, as in every mode. An object that is no action gives undefined. */
  private read(action: GameAction): Action | PartyAction | undefined {
    if (typeof action !== 'object') return intentOf('N', action) && action;
    try {
      return actionShape(action, 'action');
    } catch (error) {
      if (error instanceof BadField) return undefined;
      throw error;
    }
  }
}
