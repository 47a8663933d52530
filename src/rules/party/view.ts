// What a party knows.
import type { Bearing } from '../../game/events.ts';
import type { ExploredMap } from '../../game/explored-map.ts';
import type { HeroView, MonsterView, OwnView, View } from '../../game/view.ts';
import { isGoal } from '../../maze/dungeon.ts';
import type { Place } from '../../maze/pose.ts';
import type { Affliction, Ailment } from './content/afflictions.ts';
import { LANTERN, SCORE } from './content/balance.ts';
import type { ClassName } from './content/classes.ts';
import type { GearName } from './content/gear.ts';
import type { Attack, Traits } from './content/habits.ts';
import { MONSTERS, type MonsterName } from './content/monsters.ts';
import { SKILLS, type SkillName } from './content/skills.ts';
import { reachOf } from './heroes/attack.ts';
import { wearerOf } from './heroes/equipment.ts';
import { cellsOf, costOf, obstacleToSkill, restFor } from './heroes/skills.ts';
import { sufferHarm } from './monsters/answer.ts';
import { burstCells } from './monsters/landing.ts';
import { threatOf } from './monsters/shapes.ts';
import { attacksOf } from './monsters/spawn.ts';
import { forceOf } from './monsters/wounds.ts';
import { answersTo } from './offers/choose.ts';
import type { Obstacle } from './round/events.ts';
import type { Round } from './round/round.ts';
import type { Hero, Monster, Offer, Option, PartyState, Prop, Timers } from './round/state.ts';

/** Part of what a hero takes if the party now waits. Poison and spores have no monster and no side. */
export interface Blow {
  monster: number | null;
  side: Bearing | null;
  damage: number;
  /** What wards, guards and armour take off. */
  absorbed: number;
  /** What it has to spare, once the hero has fallen. */
  excess: number;
}

export interface PartyHeroView extends HeroView {
  class: ClassName;
  /** Empty if the player gave none. */
  name: string;
  incoming: number;
  blows: Blow[];
  attack: number;
  /** How many cells the basic attack carries from this place, or 0 if it cannot be made. */
  reach: number;
  gear: GearName[];
  skills: SkillName[];
  mastered: SkillName[];
  readied: SkillName;
  /** For each of `skills`: its cost in oil and rest, the turns until it is rested, the known cells that it covers, and why it cannot be fired. */
  aims: {
    skill: SkillName;
    oil: number;
    rest: number;
    resting: number;
    cells: Place[];
    obstacle: Obstacle | null;
  }[];
  ailments: Timers<Ailment>;
  boons: Hero['boons'];
}

export interface PartyMonsterView extends MonsterView {
  kind: MonsterName;
  stance: Monster['stance'];
  afflictions: Timers<Affliction>;
  /** Its attacks, with the damage that each would deal here and now. */
  attacks: Attack[];
  /** The one that it has wound up. */
  intent: Attack | null;
  inSecondPhase: boolean;
}

/** A piece of gear also says who would wear it, and what would go in the pack to make room. */
export type OptionView = Option & { hero?: number; replaces?: GearName | null };

/** The view of a party game, with the fields that only it has. */
export interface PartyView extends View {
  oil: number;
  maxOil: number;
  carried: { potion: number };
  heroes: PartyHeroView[];
  monsters: PartyMonsterView[];
  /** `tooDear` has what a camp sells for more than the party has. */
  offer: { kind: Offer['kind']; options: OptionView[]; tooDear: OptionView[] } | null;
  props: (Pick<Prop, 'kind' | 'at' | 'turns'> & { threat: Place[] })[];
  pack: GearName[];
  /** The rules that a hunting boss has changed. */
  laws: NonNullable<Traits['law']>[];
  inFight: boolean;
  kills: number;
  bosses: MonsterName[];
  killedBy: PartyState['killedBy'];
}

export function viewOf(round: Round, map: ExploredMap, sensed: readonly Monster[]): OwnView<PartyView> {
  const { state } = round;
  const { turns, oil, gold, pack, kills, bosses, killedBy } = state;
  const blows = blowsOn(round);
  const laws = round.monsters.flatMap(
    ({ kind, stance }) => (stance === 'hunting' && MONSTERS[kind].law) || [],
  );
  return {
    turns,
    oil,
    gold,
    pack,
    kills,
    bosses,
    killedBy,
    laws,
    maxOil: LANTERN.oil,
    score: scoreOf(state, isGoal(round.dungeon, round.pose)),
    carried: { potion: state.potions },
    heroes: state.heroes.map((hero, place) => heroView(round, map, hero, blows[place])),
    monsters: sensed.map((monster) => monsterView(round, monster)),
    offer: offerView(state),
    props: state.props.map((prop) => {
      const { kind, at } = prop;
      return { kind, at, turns: prop.turns, threat: kind === 'spores' ? burstCells(round, prop) : [] };
    }),
    inFight: round.isInFight(),
  };
}

/** Found by letting the blows land on a copy, with the same code that will land them. */
export function blowsOn(round: Round): Blow[][] {
  const { state } = round;
  const blows = state.heroes.map((): Blow[] => []);
  const isCalm =
    state.props.length === 0 &&
    !round.monsters.some(({ intent }) => intent) &&
    !state.heroes.some(({ ailments }) => ailments.poisoned);
  if (isCalm || state.killedBy || isGoal(round.dungeon, round.pose)) return blows;
  const rehearsal = round.rehearsal();
  sufferHarm(rehearsal);
  for (const event of rehearsal.events) {
    if (event.type === 'hurt')
      blows[event.hero].push({ monster: null, side: null, damage: event.damage, absorbed: 0, excess: 0 });
    if (event.type === 'wounded')
      blows[event.hero].push({
        monster: event.id,
        side: event.bearing,
        damage: event.damage,
        absorbed: event.absorbed,
        excess: event.excess,
      });
  }
  return blows;
}

function heroView(round: Round, map: ExploredMap, hero: Hero, blows: Blow[]): PartyHeroView {
  const { name, health, maxHealth, attack, gear, skills, mastered, readied, ailments, boons } = hero;
  return {
    class: hero.class,
    name,
    health,
    maxHealth,
    attack,
    gear,
    skills,
    mastered,
    readied,
    ailments,
    boons,
    blows,
    incoming: blows.reduce((sum, { damage }) => sum + damage, 0),
    reach: reachOf(round, hero),
    aims: skills.map((skill) => {
      const obstacle = obstacleToSkill(round, hero, skill) ?? null;
      const cells = obstacle
        ? []
        : cellsOf(round, SKILLS[skill]).filter((cell) => map.hasSeen(cell) || round.foeAt(cell));
      return {
        skill,
        oil: costOf(hero, skill).oil,
        rest: restFor(round, hero, skill),
        resting: hero.resting[skill] ?? 0,
        cells,
        obstacle,
      };
    }),
  };
}

function monsterView(round: Round, monster: Monster): PartyMonsterView {
  const { id, monster: kind, at, seen, bearing, distance } = round.senses.locate(monster);
  const { health, maxHealth, stance, afflictions, inSecondPhase, intent } = monster;
  const attacks = attacksOf(monster).map((attack) => ({
    ...attack,
    damage: forceOf(round, monster, attack),
  }));
  return {
    id,
    kind,
    at,
    seen,
    bearing,
    distance,
    health,
    maxHealth,
    stance,
    afflictions,
    inSecondPhase,
    attacks,
    heading: monster.pose.heading,
    threat: threatOf(round, monster),
    intent: intent && attacks[intent.attack],
  };
}

function offerView(state: PartyState): PartyView['offer'] {
  if (!state.offer) return null;
  const shown = (option: Option): OptionView =>
    option.type === 'gear' ? { ...option, ...wearerOf(state, option.gear) } : option;
  const tooDear = state.offer.options.filter(({ price }) => price > state.gold);
  return { kind: state.offer.kind, options: answersTo(state).map(shown), tooDear: tooDear.map(shown) };
}

function scoreOf({ treasure, kills, bosses, deepest, heroes, oil }: PartyState, hasWon: boolean): number {
  const health = heroes.reduce((sum, hero) => sum + hero.health, 0);
  const prize = hasWon ? SCORE.victory + SCORE.health * health + oil : 0;
  return treasure + SCORE.kill * kills + SCORE.boss * bosses.length + SCORE.floor * deepest + prize;
}
