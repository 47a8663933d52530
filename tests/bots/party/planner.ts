// Looks three turns ahead and weighs its offers. It tries moves on a clone only when it has seen all that hunts it.
import { HEADINGS } from '../../../src/maze/heading.ts';
import { closeIn, hitAdjacent, huntersIn, incomingOf, shoot } from './brawl.ts';
import { Dull } from './dull.ts';
import { cellKey, facingTo, isMarked, lanes, sidesteps, sidle } from './ways.ts';
import { Experience, gearWorth, oilWorth, worthOf } from './wishes.ts';

/** Turns of plain fighting that are played out after each move that is tried. */
const FOLLOW_UP = 2;
/** Only the moves that look best after one turn are played out. */
const KEPT = { plain: 2, skills: 3 };
/** In health. It is low, since gold that is kept buys less at the next camp. */
const GOLD_WORTH = 0.15;
const MOST_VISITS = 8;

export class Planner extends Dull {
  robsVaults = true;
  experience = new Experience();

  note(before, events) {
    super.note(before, events);
    this.experience.learn(before, events);
  }

  choose(view) {
    const gain = (option) =>
      worthOf(option, view, this.experience) / (option.price || 1) - (option.price ? GOLD_WORTH : 0);
    const [weakest] = view.heroes
      .flatMap(({ gear }) => gear)
      .sort((a, b) => gearWorth(a, view, this.experience) - gearWorth(b, view, this.experience));
    const [{ id, replaces }] = view.offer.options
      .map((option) => (option.replaces ? { ...option, replaces: weakest } : option))
      .sort((a, b) => gain(b) - gain(a));
    return { type: 'choose', option: id, ...(replaces && { replaces }) };
  }

  decide(view) {
    const hunters = huntersIn(view);
    const isClose =
      hunters.some(({ distance, intent }) => distance <= 4 || intent) ||
      (isMarked(view, view.pose) && hunters.length === 0);
    if (!isClose) return this.tend(view) ?? this.calm(view);
    if (hunters.every(({ id }) => this.seen.has(id)))
      return (
        ((this.stalled < 8 || incomingOf(view) > 0) && this.stalled < 14 && this.search(view)) ||
        this.press(view)
      );
    if (this.lookedAt === view.turns) return this.byRote(view);
    // Turning is free, so it looks all round for what it has only heard.
    this.lookedAt = view.turns;
    return ['turnRight', 'turnRight', 'turnRight', 'turnRight'];
  }

  calm(view) {
    const health = view.heroes.reduce((sum, hero) => sum + hero.health / hero.maxHealth, 0) / 4;
    const isFit = health > 0.7 && view.oil > 110;
    if (this.weighedAt !== view.kills) this.robsVaults = isFit;
    this.weighedAt = view.kills;
    // Between two ways round a patrol it could dither for ever.
    if (this.visits.get(cellKey(view.pose)) > MOST_VISITS) this.robsVaults = false;
    return this.drink(view) ?? this.pursue(view) ?? this.explore(view, view.oil > 35);
  }

  /** Between fights: raises, mends, and keeps the sturdier rank in front. */
  tend(view) {
    const usable = (name) =>
      view.heroes.flatMap(({ aims }, hero) =>
        aims.some(({ skill, obstacle }) => skill === name && !obstacle)
          ? [{ type: 'skill', hero, skill: name }]
          : [],
      )[0];
    const isHurt = view.heroes.some(({ health, maxHealth }) => health > 0 && maxHealth - health >= 10);
    const skill = (view.oil > 50 && usable('revive')) || (view.oil > 150 && isHurt && usable('mend'));
    if (skill) return [skill];
    const [front, back] = [0, 2].map((first) =>
      view.heroes
        .slice(first, first + 2)
        .reduce(
          (sum, hero) =>
            sum +
            hero.health +
            (hero.health > 0 && hero.attack > 2 && ['fighter', 'knight', 'thief'].includes(hero.class)
              ? 12
              : 0),
          0,
        ),
    );
    return back > front + 4 && view.laws.length === 0 ? [{ type: 'swapRanks' }] : undefined;
  }

  /** With something unseen about, it fires what it can at what it faces. */
  byRote(view) {
    const plan = this.drink(view) ?? this.press(view);
    const [target] = lanes(this.game, view, 1);
    const turn = target ? facingTo(view, target.heading) : [];
    if (turn.length > 0) return turn;
    const skill =
      target &&
      view.oil > 80 &&
      incomingOf(view) >= 4 &&
      this.game.actions().find(({ type, skill: name }) => type === 'skill' && name !== 'mend');
    return skill ? [skill] : plan;
  }

  press(view) {
    return hitAdjacent(this.game, view) ?? this.pursue(view) ?? this.explore(view);
  }

  brawl(game, view) {
    return (
      hitAdjacent(game, view) ??
      (incomingOf(view) === 0 ? shoot(game, view) : undefined) ??
      closeIn(game, view, huntersIn(view))
    );
  }

  search(view) {
    const tried = this.moves(view).map((plan) => {
      const trial = {
        plan,
        game: this.game.clone(),
        foes: new Map(huntersIn(view).map((one) => [one.id, one])),
      };
      this.advance(trial, plan);
      return Object.assign(trial, { value: this.value(trial, view) });
    });
    const isSkill = ({ plan }) => plan.at(-1).type === 'skill';
    tried.sort((a, b) => b.value - a.value);
    const kept = [
      ...tried.filter((one) => !isSkill(one)).slice(0, KEPT.plain),
      ...tried.filter(isSkill).slice(0, KEPT.skills),
    ];
    for (const trial of kept.length > 1 ? kept : []) {
      for (
        let turn = 0;
        turn < FOLLOW_UP && trial.view.status === 'playing' && !trial.view.offer && trial.foes.size > 0;
        turn++
      )
        this.advance(trial, this.brawl(trial.game, trial.view) ?? ['wait']);
      trial.value = trial.value * 0.25 + this.value(trial, view);
    }
    return kept.sort((a, b) => b.value - a.value)[0]?.plan;
  }

  advance(trial, plan) {
    const events = plan.flatMap((action) => trial.game.act(action));
    trial.view = trial.game.view;
    // A move that takes no turn escapes no blow, so it would look better than it is.
    trial.isRefused ||= trial.plan === plan && trial.view.turns === this.view.turns;
    for (const { type, id } of events)
      if (type === 'slew' || type === 'vanished' || type === 'gaveUp') trial.foes.delete(id);
    for (const monster of huntersIn(trial.view)) trial.foes.set(monster.id, monster);
  }

  moves(view) {
    const targets = lanes(this.game, view);
    const headings = targets.length > 0 ? targets.map(({ heading }) => heading) : [view.pose.heading];
    const fights = headings.flatMap((heading) => {
      const turn = facingTo(view, heading);
      const twin = turn.length > 0 ? this.game.clone() : this.game;
      if (turn.length > 0) twin.act(turn[0]);
      const isUseful = (action) => action === 'drinkPotion' || ['attack', 'skill'].includes(action.type);
      return twin
        .actions()
        .filter(isUseful)
        .map((action) => [...turn, action]);
    });
    const steps = sidesteps(this.game, view).map((heading) => [sidle(view, heading)]);
    const isDire = view.heroes.some(({ health, incoming }) => health > 0 && health <= incoming * 2);
    const shifts = isDire
      ? [[{ type: 'swapRanks' }], ...HEADINGS.map((heading) => [...facingTo(view, heading), 'wait'])]
      : [['wait']];
    const approach = this.brawl(this.game, view);
    return [...fights, ...steps, ...shifts, ...(approach && targets.length === 0 ? [approach] : [])];
  }

  value({ view, foes, isRefused }, before) {
    if (isRefused || view.status === 'lost') return -1e4;
    const heroes = view.heroes.reduce((sum, { health, incoming }) => {
      const left = health - incoming * 0.6;
      return sum + (health === 0 ? -30 : left + 4 * Math.sqrt(Math.max(0, left)));
    }, 0);
    let threat = 0;
    for (const { health, attacks, afflictions, distance } of foes.values()) {
      const force = Math.max(2, ...attacks.map(({ damage, hits }) => damage * (hits === 'all' ? 2 : 1)));
      const idle = Math.min(2, afflictions.stunned ?? afflictions.asleep ?? afflictions.charmed ?? 0);
      threat += health * 0.6 + force * (1.5 - idle * 0.5) + (distance > 1 ? 0.3 * distance : 0);
    }
    return heroes - threat + view.oil * oilWorth(before) + view.carried.potion * 16;
  }
}
