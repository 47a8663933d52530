// What every party bot shares: the loop, the exploring, and a tally of the run.
// A bot reads `view`, `knownAt`, `actions()` and the events, and the same rules of play that the guide prints.
import { cellsBetween, neighbour, samePlace } from '../../../src/maze/pose.ts';
import { huntersIn, isElite, isMortal } from './brawl.ts';
import { cellKey, facingTo, go, wayTo } from './ways.ts';

const MOST_DECISIONS = 3000;
const FINDING = ['tookItem', 'tookKey', 'tookGear', 'refreshed', 'offered'];

export class Bot {
  /** Whether it goes for a vault that an elite guards. */
  robsVaults = true;
  /** The ids of the monsters that it has seen. */
  seen = new Set();
  tally = {
    turns: 0,
    quietTurns: 0,
    fightingTurns: 0,
    crowdedTurns: 0,
    firstSighting: undefined,
    offers: 0,
    freeActions: 0,
    met: new Set(),
    skillsFired: {},
    /** Fighting turns for which each skill was known. */
    skillsKnown: {},
    gearOffered: {},
    gearTaken: {},
  };
  visits = new Map();
  lookedFrom = new Set();
  /** Where elites have been seen or heard. */
  beats = new Map();
  /** Turns for which it has been hunted without striking anything. */
  stalled = 0;

  constructor(game) {
    this.game = game;
  }

  /** Plays until the end, or until `shouldStop` says so. Gives the bot. */
  play(shouldStop = () => false) {
    this.view = this.game.view;
    for (
      let count = 0;
      count < MOST_DECISIONS && this.view.status === 'playing' && !shouldStop(this.view);
      count++
    ) {
      const { view } = this;
      const actions = view.offer ? [this.choose(view)] : this.decide(view);
      const events = actions.flatMap((action) => this.game.act(action));
      // A plan that came to nothing must not be tried for ever.
      if (events.some(({ type }) => type === 'refused'))
        events.push(...this.game.act('forward'), ...this.game.act('wait'));
      this.view = this.game.view;
      this.note(view, events);
    }
    return this;
  }

  choose(view) {
    return { type: 'choose', option: view.offer.options[0].id };
  }

  note(before, events) {
    const { tally, view } = this;
    const count = (table, name) => {
      table[name] = (table[name] ?? 0) + 1;
    };
    for (const monster of view.monsters) {
      if (monster.stance === 'patrol') this.beats.set(cellKey(monster.at), monster.at);
      if (!monster.seen) continue;
      this.seen.add(monster.id);
      tally.met.add(monster.kind);
      tally.firstSighting ??= view.turns;
    }
    for (const event of events) {
      if (event.type === 'usedSkill') count(tally.skillsFired, event.skill);
      if (event.type === 'offered') tally.offers++;
      if (event.type === 'offered')
        for (const { gear } of view.offer?.options ?? []) if (gear) count(tally.gearOffered, gear);
      if (event.type === 'chose' && event.option.gear) count(tally.gearTaken, event.option.gear);
      if (event.type === 'moved')
        this.visits.set(cellKey(event.to), (this.visits.get(cellKey(event.to)) ?? 0) + 1);
    }
    if (view.turns === before.turns) {
      tally.freeActions++;
      return;
    }
    tally.turns++;
    this.stalled =
      huntersIn(view).length === 0 || events.some(({ type }) => type === 'struck') ? 0 : this.stalled + 1;
    if (view.monsters.length === 0 && !events.some(({ type }) => FINDING.includes(type) || type === 'slew'))
      tally.quietTurns++;
    if (!events.some(({ type }) => type === 'struck' || type === 'wounded' || type === 'usedSkill')) return;
    tally.fightingTurns++;
    if (before.monsters.filter(({ distance }) => distance <= 3).length >= 2) tally.crowdedTurns++;
    for (const skill of new Set(before.heroes.flatMap(({ skills }) => skills)))
      count(tally.skillsKnown, skill);
  }

  /** Goes for the nearest find, monster or unseen cell, and then for the way on. */
  explore(view, isThorough = view.oil > 0) {
    const { game } = this;
    const elites = view.monsters.filter((monster) => monster.stance === 'patrol');
    const isWatched = (place) =>
      elites.some(({ at, heading }) =>
        [0, 1, 2, 3].some((cells) => samePlace(neighbour(at, heading, cells), place)),
      );
    const isBlocked = (place) => elites.some(({ at }) => samePlace(at, place));
    const beats = this.robsVaults
      ? []
      : [...this.beats.values()].filter(({ floor }) => floor === view.pose.floor);
    const isGuarded = (place) => beats.some((at) => cellsBetween(at, place) <= 2);
    const isWayOn = (_, cell) => cell !== undefined && (cell.goal || cell.feature?.leads === 'down');
    const isNew = (place, cell) =>
      !cell ||
      (!cell.walked &&
        !cell.goal &&
        Object.keys(cell.sides).length < 4 &&
        !this.isTrap(cell) &&
        !this.lookedFrom.has(cellKey(place)));
    const isErrand = (place, cell) =>
      !isBlocked(place) &&
      (isNew(place, cell) ||
        this.wants(view, cell.feature, place) ||
        (isThorough &&
          view.monsters.some((one) => samePlace(one.at, place) && isMortal(one) && !isElite(one))));
    const way =
      (!isThorough && wayTo(game, view, isWayOn, isBlocked)) ||
      wayTo(game, view, (place, cell) => !isGuarded(place) && isErrand(place, cell), isBlocked) ||
      wayTo(game, view, isWayOn) ||
      wayTo(game, view, isErrand, isBlocked);
    if (!way) return ['wait'];
    if (
      way.steps <= 4 &&
      isNew(way.place, game.knownAt(way.place)) &&
      !this.lookedFrom.has(cellKey(view.pose))
    ) {
      this.lookedFrom.add(cellKey(view.pose));
      return ['turnRight', 'turnRight', 'turnRight', 'turnRight'];
    }
    const next = neighbour(view.pose, way.heading);
    this.lurked = isWatched(next) && !isWatched(view.pose) ? (this.lurked ?? 0) + 1 : 0;
    return this.lurked > 0 && this.lurked < 10 ? [...facingTo(view, way.heading), 'wait'] : go(way);
  }

  isTrap({ feature }) {
    return ['pit', 'chute', 'teleporter', 'stairs'].includes(feature?.kind);
  }

  wants(view, feature, place) {
    if (!feature || (this.visits.get(cellKey(place)) ?? 0) >= 3) return false;
    const room = view.maxOil - view.oil;

    if (feature.item === 'oil') return room >= 45;
    if (feature.item === 'potion') return view.carried.potion < 3;
    if (feature.kind !== 'landmark') return ['item', 'key', 'gear', 'camp', 'vault'].includes(feature.kind);
    const lost = view.heroes.reduce(
      (sum, hero) => sum + (hero.health > 0 ? Math.min(8, hero.maxHealth - hero.health) : 0),
      0,
    );
    const isNeeded =
      feature.landmark === 'fountain' ? lost >= 16 : feature.landmark === 'brazier' && room >= 70;
    if (isNeeded && samePlace(place, this.lastLandmark ?? {})) return false;
    if (isNeeded && cellsBetween(place, view.pose) === 1) this.lastLandmark = place;
    return isNeeded;
  }
}
