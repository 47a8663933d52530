// A floor's rooms and doors. Nothing is in them yet.
import type { KeyKind } from '../../../maze/features.ts';
import { HEADINGS, turned } from '../../../maze/heading.ts';
import { cellsBetween } from '../../../maze/pose.ts';
import type { Link, Plan } from './plan.ts';
import { ENDS, FIRST_LAIR, GREAT_LAIRS, type Hall, LAIRS, type Room, SET_PIECES } from './rooms.ts';
import type { Mark, Site } from './site.ts';

/** How many inner rooms hold a group. The rest are set pieces with one monster at most. */
const INNER_LAIRS = 4;
const SECOND_DOOR_CHANCE = 0.75;
const ONE_WAY_CHANCE = 0.25;

/** Gives the inner rooms that are lairs, nearest the entry first. */
export function layRooms(site: Site, plan: Plan, hall: Hall | undefined, mayDrop: boolean): number[] {
  const { random } = site;
  const { entry, vault, exit, throne, inner } = plan;
  site.lay(entry.from, ENDS.entry, turned(entry.toward, 2));
  site.lay(vault.to, ENDS.vaults[site.depth % ENDS.vaults.length], vault.toward);
  site.lay(exit.to, hall?.approach ?? random.pick(ENDS.exits), throne?.toward ?? exit.toward);
  if (hall && throne) site.lay(throne.to, hall.throne, throne.toward);
  // The first room is always a lair, so that a run opens with a fight.
  const quiet = random.shuffle(inner.slice(1)).slice(INNER_LAIRS - 1);
  const lairs: Room[] = random.shuffle([...LAIRS]).slice(0, INNER_LAIRS - 1);
  lairs.splice(random.between(1, lairs.length), 0, random.pick(Object.values(GREAT_LAIRS)));
  if (site.depth === 0) lairs[0] = FIRST_LAIR;
  const pieces = random.shuffle(
    Object.values(SET_PIECES).filter(({ rows }) => mayDrop || !rows.join().includes('C')),
  );
  for (const link of inner)
    site.lay(link.to, (quiet.includes(link) ? pieces : lairs).shift() as Room, random.pick(HEADINGS));
  return inner.filter((link) => !quiet.includes(link)).map(({ to }) => to);
}

export function hangDoors(
  site: Site,
  { entry, vault, exit, throne, inner, loops }: Plan,
  key: KeyKind,
): void {
  const { random } = site;
  const middle = (link: Link): Mark => site.crossings(link)[0];
  site.join(entry, middle(entry), { kind: 'door' });
  site.join(vault, middle(vault), { kind: 'door' });
  site.join(exit, middle(exit), { kind: 'locked', key });
  if (throne) for (const at of site.crossings(throne)) site.join(throne, at, 'open');
  for (const link of [...inner.slice(1), ...loops]) {
    const [first, ...others] = random.shuffle(site.crossings(link));
    const isOneWay = loops.includes(link) && random.chance(ONE_WAY_CHANCE);
    site.join(link, first, isOneWay ? { kind: 'one-way', heading: link.toward } : { kind: 'door' });
    // A second door lets a monster come round behind a party that holds the first.
    const second = others.find((other) => cellsBetween(other, first) >= 2);
    if (second && !isOneWay && random.chance(SECOND_DOOR_CHANCE)) site.join(link, second, { kind: 'door' });
  }
}
