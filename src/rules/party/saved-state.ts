// The party's part of a save, read back with every field checked.
import { placesIn } from '../../game/save/places.ts';
import {
  BadField,
  between,
  count,
  flag,
  listOf,
  oneOf,
  orNull,
  record,
  type Shape,
  text,
  where,
} from '../../game/save/shapes.ts';
import type { Dungeon } from '../../maze/dungeon.ts';
import { type Pose, placeId, samePlace } from '../../maze/pose.ts';
import { AFFLICTIONS, AILMENTS } from './content/afflictions.ts';
import { LANTERN } from './content/balance.ts';
import { CLASS_NAMES, MAX_NAME_LENGTH } from './content/classes.ts';
import { GEAR_NAMES, GEAR_SLOTS } from './content/gear.ts';
import { MONSTER_NAMES } from './content/monsters.ts';
import { SKILL_NAMES } from './content/skills.ts';
import { attacksOf } from './monsters/spawn.ts';
import {
  BOONS,
  type Hero,
  type Monster,
  OFFER_KINDS,
  type Offer,
  type Option,
  type PartyState,
  PROP_KINDS,
  type Prop,
} from './round/state.ts';
import { checkNames } from './set-out.ts';

export const KILLERS = [...MONSTER_NAMES, 'pit'] as const;

const positive = where(count, (value) => value > 0);
const gear = oneOf(GEAR_NAMES);
const skill = oneOf(SKILL_NAMES);
const kind = oneOf(MONSTER_NAMES);
const name = where(text, (given) => [...given].length <= MAX_NAME_LENGTH);
const four = <T>(shape: Shape<T>): Shape<T[]> => where(listOf(shape), ({ length }) => length === 4);

/** An object with some of these names, in the order stored. */
function someOf<Name extends string, T>(
  names: readonly Name[],
  shape: Shape<T>,
): Shape<Partial<Record<Name, T>>> {
  return (value, path) => {
    record({})(value, path);
    const entries = Object.entries(value as object).map(([key, part]) => [
      oneOf(names)(key, path),
      shape(part, `${path}.${key}`),
    ]);
    return Object.fromEntries(entries);
  };
}

export const setupShape: Shape<PartyState['setup']> = record({
  party: four(oneOf(CLASS_NAMES)),
  names: four(name),
});

const hero = where(
  record<Hero>({
    class: oneOf(CLASS_NAMES),
    name,
    health: count,
    maxHealth: positive,
    attack: positive,
    gear: listOf(gear),
    skills: listOf(skill),
    mastered: listOf(skill),
    readied: skill,
    resting: someOf(SKILL_NAMES, positive),
    ailments: someOf(AILMENTS, positive),
    boons: someOf(BOONS, record({ amount: positive, turns: positive })),
    wasSpared: flag,
  }),
  (its) => its.health <= its.maxHealth && its.gear.length <= GEAR_SLOTS && its.skills.includes(its.readied),
);

const GIFT_FIELDS: Readonly<Record<Option['type'], Record<string, Shape<unknown>>>> = {
  gear: { gear },
  skill: { skill, hero: between(0, 3) },
  master: { skill, hero: between(0, 3) },
  train: { hero: between(0, 3) },
  raise: { hero: between(0, 3) },
  heal: { amount: count },
  oil: { amount: count },
  gold: { amount: count },
  potion: { amount: count },
  leave: {},
};

const option: Shape<Option> = (value, path) => {
  const head = record({ id: text, type: oneOf(Object.keys(GIFT_FIELDS) as Option['type'][]) })(value, path);
  return { ...head, ...record({ ...GIFT_FIELDS[head.type], price: count })(value, path) } as Option;
};

/** It can always be closed. */
const offer = where(record<Offer>({ kind: oneOf(OFFER_KINDS), options: listOf(option) }), (its) =>
  its.options.some(({ type, price }) => price === 0 && (its.kind !== 'camp' || type === 'leave')),
);

export function partyShape(dungeon: Dungeon): Shape<PartyState> {
  checkNames(dungeon);
  const { floor, place, pose } = placesIn(dungeon);
  const monster = where(
    record<Monster>({
      id: count,
      kind,
      lair: count,
      isSummoned: flag,
      maxHealth: positive,
      health: positive,
      pose,
      post: place,
      stance: oneOf(['idle', 'asleep', 'hidden', 'patrol', 'hunting']),
      afflictions: someOf(AFFLICTIONS, positive),
      intent: orNull(record({ attack: count, aim: place })),
      resting: listOf(count),
      steady: count,
      blows: count,
      rage: count,
      loot: count,
      inSecondPhase: flag,
    }),
    (its) =>
      its.health <= its.maxHealth &&
      (!its.intent || (its.intent.attack < attacksOf(its).length && its.intent.aim.floor === its.pose.floor)),
  );
  const state = record<PartyState>({
    setup: setupShape,
    seed: count,
    heroes: four(hero),
    monsters: listOf(listOf(monster)),
    nextId: count,
    lairs: listOf(count),
    props: listOf(
      record<Prop>({
        kind: oneOf(PROP_KINDS),
        at: place,
        from: orNull(kind),
        damage: count,
        turns: positive,
      }),
    ),
    oil: between(0, LANTERN.oil),
    gold: count,
    treasure: count,
    potions: count,
    pack: listOf(gear),
    spent: listOf(text),
    offer: orNull(offer),
    offersMade: count,
    rewardsDue: count,
    turns: count,
    kills: count,
    bosses: listOf(kind),
    deepest: floor,
    lastCamp: floor,
    hasStepped: flag,
    killedBy: orNull(oneOf(KILLERS)),
  });
  return (value, path) => {
    const read = state(value, path);
    if (!isSoundRoster(read, dungeon.floors.length)) throw new BadField(`${path}.monsters`);
    return read;
  };
}

function isSoundRoster({ monsters, nextId }: PartyState, floors: number): boolean {
  const all = monsters.flat();
  return (
    monsters.length === floors &&
    monsters.every((list, floor) => list.every(({ pose, id }) => pose.floor === floor && id < nextId)) &&
    new Set(all.map(({ id }) => id)).size === all.length &&
    new Set(all.map(({ pose }) => placeId(pose))).size === all.length
  );
}

export function fitsSave(
  { heroes, killedBy, monsters, props }: PartyState,
  pose: Pose,
  isKilled: boolean,
): boolean {
  return (
    isKilled === (killedBy !== null) &&
    isKilled === heroes.every(({ health }) => health === 0) &&
    props.every(({ at }) => at.floor === pose.floor) &&
    !monsters[pose.floor].some((monster) => samePlace(monster.pose, pose))
  );
}
