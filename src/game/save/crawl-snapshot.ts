// The crawl's part of a snapshot. It holds each creature's own numbers, so a change of balance leaves it whole.
import type { Dungeon } from '../../maze/dungeon.ts';
import { MONSTER_KINDS } from '../../maze/features.ts';
import { placeId } from '../../maze/pose.ts';
import type { Astray } from '../crawl/bearings.ts';
import type { Hero } from '../crawl/hero.ts';
import { Horde, type Monster, STANCES } from '../crawl/horde.ts';
import type { Bell, CrawlState } from '../crawl/turn.ts';
import { heading, placesIn } from './places.ts';
import { between, count, listOf, oneOf, orNull, record, type Shape, text, where } from './shapes.ts';

export interface CrawlSnapshot extends Omit<CrawlState, 'horde' | 'spent'> {
  readonly monsters: readonly Monster[];
  readonly spent: readonly string[];
}

export const KILLERS = [...MONSTER_KINDS, 'pit'] as const;

/** It shares objects with the run, so write it out before the next action. */
export function snapshotOfCrawl({ hero, horde, spent, bell, astray }: CrawlState): CrawlSnapshot {
  return { hero, monsters: horde.all(), spent: [...spent], bell, astray };
}

export function crawlStateFrom(dungeon: Dungeon, snapshot: CrawlSnapshot): CrawlState {
  const { hero, monsters, spent, bell, astray } = structuredClone(snapshot);
  return { hero, horde: new Horde(dungeon, monsters), spent: new Set(spent), bell, astray };
}

export function crawlShape(dungeon: Dungeon): Shape<CrawlSnapshot> {
  const { floor, place, pose } = placesIn(dungeon);
  const positive = where(count, (value) => value > 0);
  const hero = record<Hero>({
    health: count,
    maxHealth: positive,
    oil: count,
    maxOil: positive,
    attack: positive,
    carried: record({ potion: count, flare: count, bell: count }),
    flareTurns: count,
    treasure: count,
    turns: count,
    kills: count,
    deepest: floor,
    killedBy: orNull(oneOf(KILLERS)),
  });
  const monster = record<Monster>({
    id: count,
    kind: oneOf(MONSTER_KINDS),
    maxHealth: positive,
    pose,
    health: positive,
    stance: oneOf(STANCES),
    threat: listOf(place),
    stunnedFor: count,
    trail: listOf(heading),
    beat: heading,
    blows: count,
  });
  return record<CrawlSnapshot>({
    hero: where(
      hero,
      (its) =>
        its.health <= its.maxHealth &&
        its.oil <= its.maxOil &&
        (its.health === 0) === (its.killedBy !== null),
    ),
    monsters: where(
      listOf(where(monster, (its) => its.health <= its.maxHealth)),
      (all) => areDistinct(all.map(({ id }) => id)) && areDistinct(all.map((one) => placeId(one.pose))),
    ),
    spent: listOf(text),
    bell: orNull(record<Bell>({ at: place, turns: count })),
    astray: orNull(record<Astray>({ place, twist: between(0, 3), turns: count, unmapped: listOf(place) })),
  });
}

function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}
