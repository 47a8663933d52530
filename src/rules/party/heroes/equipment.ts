// Who wears what.
import { GEAR, GEAR_SLOTS, type GearName, type Perk } from '../content/gear.ts';
import { type Effect, SKILLS } from '../content/skills.ts';
import type { Round } from '../round/round.ts';
import type { Hero, PartyState } from '../round/state.ts';

/** The perks that do nothing unless one of the wearer's skills has one of these effects. */
const NEEDS: readonly (readonly [Perk, readonly Effect['do'][]])[] = [
  ['focus', ['damage', 'finish', 'counter', 'snare']],
  ['linger', ['afflict']],
];

export function isOfUseTo({ skills }: Pick<Hero, 'skills'>, gear: GearName): boolean {
  const effects = skills.flatMap((skill) => SKILLS[skill].effects);
  return NEEDS.every(
    ([perk, needed]) => !GEAR[gear][perk] || effects.some((effect) => needed.includes(effect.do)),
  );
}

/** Who would get a new piece: one with a hand free, who can use it and is of its rank if possible. Else it replaces one. */
export function wearerOf(
  { heroes, offersMade }: PartyState,
  gear: GearName,
): { hero: number; replaces: GearName | null } {
  const isIdle = (place: number): number => Number(!isOfUseTo(heroes[place], gear));
  const places = (GEAR[gear].suits === 'front' ? [0, 1, 2, 3] : [2, 3, 0, 1]).sort(
    (a, b) => isIdle(a) - isIdle(b),
  );
  const free = places.find((place) => heroes[place].health > 0 && heroes[place].gear.length < GEAR_SLOTS);
  // It goes round the four pieces of the first two, so that the same one is not named again and again.
  const hero = free ?? places[offersMade % 2];
  const slot = Math.floor(offersMade / 2) % GEAR_SLOTS;
  return { hero, replaces: heroes[hero].gear.length < GEAR_SLOTS ? null : heroes[hero].gear[slot] };
}

/** The worn pieces that a new one could replace instead. There are none while it has a free hand to go to. */
export function replaceable(state: PartyState, gear: GearName): GearName[] {
  return wearerOf(state, gear).replaces ? [...new Set(state.heroes.flatMap((hero) => hero.gear))] : [];
}

/** A piece that is replaced goes in the pack. */
export function takeGear({ state, events }: Round, gear: GearName, chosen?: GearName): void {
  const { hero, replaces } = chosen
    ? { hero: state.heroes.findIndex((one) => one.gear.includes(chosen)), replaces: chosen }
    : wearerOf(state, gear);
  wear(state.heroes[hero], gear, replaces, state.pack);
  events.push({ type: 'tookGear', gear, hero, replaced: replaces });
}

/** The pack, or another hero's gear, that holds a piece which this hero could be given. */
export function holderOf({ heroes, pack }: PartyState, gear: GearName, hero: number): GearName[] | undefined {
  return [pack, ...heroes.filter((_, place) => place !== hero).map((other) => other.gear)].find((held) =>
    held.includes(gear),
  );
}

/** What a hero could give in exchange for a piece: nothing with a hand free, and otherwise either of theirs. */
export function exchangesOf({ gear }: Pick<Hero, 'gear'>): (GearName | undefined)[] {
  return gear.length < GEAR_SLOTS ? [undefined] : [...new Set(gear)];
}

export function equip({ state, events }: Round, gear: GearName, hero: number, replaces?: GearName): void {
  const holder = holderOf(state, gear, hero) ?? [];
  holder.splice(holder.indexOf(gear), 1);
  wear(state.heroes[hero], gear, replaces, holder);
  events.push({ type: 'equipped', hero, gear });
}

function wear(hero: Hero, gear: GearName, replaces: GearName | null | undefined, goesTo: GearName[]): void {
  if (replaces) goesTo.push(...hero.gear.splice(hero.gear.indexOf(replaces), 1));
  hero.gear.push(gear);
}
