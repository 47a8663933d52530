// The basic attack: each hero strikes the first monster ahead that they can reach.
import { bearingOf } from '../../../game/senses.ts';
import { cellsBetween } from '../../../maze/pose.ts';
import { BACKSTAB_FACTOR, LANTERN } from '../content/balance.ts';
import { CLASSES } from '../content/classes.ts';
import { GEAR, type Occasion } from '../content/gear.ts';
import { MONSTERS } from '../content/monsters.ts';
import { afflict, hurtMonster, slay } from '../monsters/damage.ts';
import { marksCells, woundAttack } from '../monsters/shapes.ts';
import { partyPerk, perkOf } from '../round/perks.ts';
import type { Round } from '../round/round.ts';
import type { Hero, Monster } from '../round/state.ts';
import { cellsBeside } from '../round/terrain.ts';

const OCCASIONS: Readonly<Record<Occasion, (round: Round, hero: Hero, monster: Monster) => boolean>> = {
  windingUp(_round, _hero, monster) {
    const attack = woundAttack(monster);
    return attack !== undefined && marksCells(attack);
  },
  afflicted: (_round, _hero, monster) => isAfflicted(monster),
  afterStep: (round) => round.state.hasStepped || round.has('moved'),
  outnumbered: (round) =>
    round.monsters.filter(({ pose, stance }) => stance !== 'hidden' && round.openSteps(pose) <= 2).length >=
    2,
  bloodied: (_round, hero) => hero.health * 2 <= hero.maxHealth,
  dim: (round) => round.state.oil * 2 <= LANTERN.oil,
  fresh: (_round, _hero, monster) => monster.health === monster.maxHealth,
};

/** How many cells the hero's attack carries from where they stand, or 0 if they cannot attack. */
export function reachOf({ state: { heroes } }: Round, hero: Hero): number {
  const { reach, needsFront } = CLASSES[hero.class];
  const extra = perkOf(hero, 'reach');
  const isScreened = (heroes[heroes.indexOf(hero) - 2]?.health ?? 0) > 0;
  const isIdle = hero.health === 0 || hero.ailments.webbed || (needsFront && isScreened && extra === 0);
  return isIdle ? 0 : reach + extra;
}

export function targetOf(round: Round, hero: Hero): Monster | undefined {
  for (const cell of round.lane(round.pose, reachOf(round, hero))) {
    const monster = round.foeAt(cell);
    if (monster) return monster;
  }
  return undefined;
}

/** `blocker` is a monster behind a one-way door, which no lane reaches. */
export function attack(round: Round, heroes: readonly Hero[], blocker?: Monster): void {
  round.hasFought = true;
  // Those who have not noticed the party, or are unhurt, stay so for the whole volley.
  const before = new Map(
    round.nearMonsters().map((monster) => [monster, { ...monster, afflictions: { ...monster.afflictions } }]),
  );
  const axe = partyPerk(round.state, 'behead');
  for (const hero of heroes) {
    const monster = blocker?.health && reachOf(round, hero) > 0 ? blocker : targetOf(round, hero);
    if (monster) strike(round, hero, monster, before.get(monster) ?? monster);
    // Even when those before have left the wearer nothing to strike.
    if (reachOf(round, hero) > 0) lashOut(round, hero, perkOf(hero, 'sweep'), monster);
    if (monster?.health && monster.health <= axe && !MONSTERS[monster.kind].deathless) slay(round, monster);
  }
}

function strike(round: Round, hero: Hero, monster: Monster, was: Monster): void {
  const place = round.state.heroes.indexOf(hero);
  const { farBonus = 0, holyBonus = 0, backstabs, pierces } = CLASSES[hero.class];
  const side = bearingOf(monster.pose, round.pose);
  const isUnaware = was.stance !== 'hunting' || Boolean(was.afflictions.asleep);
  const critical = Boolean(backstabs) && (side === 'behind' || isUnaware);
  const bonuses = hero.gear.map((piece) => GEAR[piece].bonus);
  const force =
    hero.attack * (critical ? BACKSTAB_FACTOR : 1) +
    perkOf(hero, 'pierce') +
    (cellsBetween(monster.pose, round.pose) > 1 ? farBonus : 0) +
    (MONSTERS[monster.kind].undead ? holyBonus : 0) +
    bonuses.reduce(
      (sum, bonus) => sum + (bonus && OCCASIONS[bonus.when](round, hero, was) ? bonus.damage : 0),
      0,
    );
  const blocked =
    pierces || perkOf(hero, 'pierce') > 0 ? 0 : Math.min(force - 1, defenceOf(monster, side === 'ahead'));
  const beyond = round
    .lane({ ...monster.pose, heading: round.pose.heading }, 1)
    .map((cell) => round.foeAt(cell))[0];
  hurtMonster(round, monster, force - blocked, 'attack', { hero: place, critical, blocked });
  afflict(round, monster, 'burning', perkOf(hero, 'ignite'));
  if (beyond) hurtMonster(round, beyond, perkOf(hero, 'skewer'), 'gear', { hero: place });
}

/** Deals damage from a hero's gear to each monster next to the party, but for one. */
export function lashOut(round: Round, hero: Hero, damage: number, spared?: Monster): void {
  for (const monster of damage > 0 ? cellsBeside(round, round.pose).map((cell) => round.foeAt(cell)) : [])
    if (monster && monster !== spared)
      hurtMonster(round, monster, damage, 'gear', { hero: round.state.heroes.indexOf(hero) });
}

function defenceOf(monster: Monster, isFromAhead: boolean): number {
  const { shield = 0, armour = 0 } = MONSTERS[monster.kind];
  const { stunned, asleep, marked } = monster.afflictions;
  return (isFromAhead && !stunned && !asleep && !marked ? shield : 0) + (isAfflicted(monster) ? 0 : armour);
}

function isAfflicted({ afflictions }: Monster): boolean {
  return Object.keys(afflictions).length > 0;
}
