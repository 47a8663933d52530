// What the rooms hold.
import type { Feature, ItemKind, KeyKind } from '../../../maze/features.ts';
import { type Heading, turned } from '../../../maze/heading.ts';
import { cellsBetween, type Place, placeOf } from '../../../maze/pose.ts';
import { GEAR_NAMES } from '../content/gear.ts';
import { MONSTERS, type MonsterName } from '../content/monsters.ts';
import { floodRoom, roughWay, stepsIn } from '../round/terrain.ts';
import type { Roster } from './roster.ts';
import { type Mark, type Site, stepsFromMiddle } from './site.ts';

/** The sizes of a floor's groups, from the entry on. The last row serves for every floor below. */
const GROUP_SIZES = [
  [2, 2, 3, 3, 3],
  [3, 3, 3, 3, 3],
  [3, 3, 3, 4, 3],
  [3, 3, 4, 4, 4],
  [3, 4, 4, 4, 4],
] as const;
const FINDS: readonly ItemKind[] = ['oil', 'potion', 'oil', 'gold'];

export interface Brief {
  readonly roster: Roster;
  readonly boss: MonsterName | undefined;
  readonly key: KeyKind;
  readonly story: string;
  /** The cell before the locked door. */
  readonly gate: Place;
}

const foe = (name: string, heading: Heading): Feature => ({ kind: 'foe', foe: name, heading });
const item = (kind: ItemKind): Feature => ({ kind: 'item', item: kind });

const FIXED: Readonly<Record<string, Feature>> = {
  P: { kind: 'pit' },
  '@': { kind: 'spinner' },
  F: { kind: 'landmark', landmark: 'fountain' },
  B: { kind: 'landmark', landmark: 'brazier' },
  A: { kind: 'landmark', landmark: 'statue' },
  O: { kind: 'landmark', landmark: 'obelisk' },
  V: { kind: 'vault' },
  $: item('gold'),
  o: item('oil'),
  S: item('gem'),
};

/** Puts in what the drawings ask for, but for the stairs and chutes, which need the other floors. */
export function furnish(site: Site, { roster, boss, story, gate }: Brief): void {
  const helpers = [...((boss && MONSTERS[boss].helpers) ?? [])];
  const loner = roster.loner(site.depth);
  const loners = loner ? [loner] : [];
  const drawn: Readonly<Record<string, (mark: Mark) => Feature | undefined>> = {
    R: (mark) => ({ kind: 'message', text: mark.words ?? story, heading: wallOf(site, mark) }),
    T: () => ({ kind: 'teleporter', to: placeOf(gate) }),
    G: () => ({ kind: 'gear', gear: site.random.pick(GEAR_NAMES) }),
    a: (mark) => foe(loners.shift() ?? roster.only('ambush'), mark.north),
    e: (mark) => (site.depth > 0 ? foe(roster.elite(site.depth), turned(mark.north, 1)) : undefined),
    b: (mark) => boss && foe(boss, turned(mark.north, 2)),
    h: (mark) => foe(helpers.shift() ?? '', turned(mark.north, 2)),
  };
  for (const mark of site.marks) {
    const feature = FIXED[mark.symbol] ?? drawn[mark.symbol]?.(mark);
    if (feature) site.put(mark, feature);
    if (':G'.includes(mark.symbol)) site.floor.setDark(mark.x, mark.y, true);
    if (mark.symbol === 'S') site.setSide(mark, mark.north, { kind: 'secret' });
  }
}

/** Words go on the drawing's north wall, or on the next wall clockwise if that side is open. */
function wallOf({ floor }: Site, { x, y, north }: Mark): Heading {
  return (
    [0, 1, 2, 3]
      .map((quarters) => turned(north, quarters))
      .find((way) => floor.sideAt(x, y, way) === 'wall') ?? north
  );
}

/** `lairs` are nearest the entry first. The first `open` of them lie before the lock. */
export function populate(site: Site, lairs: readonly number[], open: number, { roster, key }: Brief): void {
  const { random, depth } = site;
  const sizes = GROUP_SIZES[Math.min(depth, GROUP_SIZES.length - 1)].slice(0, lairs.length);
  roster.groups(sizes, depth, random).forEach((group, index) => {
    settle(site, lairs[index], group);
  });
  // Near the middle of a room, so that nobody has to sweep its corners after the fight.
  const putIn = (room: number, feature: Feature): void => {
    const cells = random.shuffle(site.freeIn(room));
    site.put(cells.sort((a, b) => stepsFromMiddle(a) - stepsFromMiddle(b))[0], feature);
  };
  putIn(lairs[random.between(open - 2, open - 1)], { kind: 'key', key });
  random.shuffle([...FINDS]).forEach((kind, index) => {
    putIn(lairs[index % lairs.length], item(kind));
  });
}

/** A group stands close together and faces the door, with its first members nearest to it. */
function settle(site: Site, room: number, group: readonly MonsterName[]): void {
  const door = site.thresholds.get(room) as Mark;
  const stepsFrom = (origin: Place): ((cell: Place) => number) => {
    const field = floodRoom(site.floor, origin, 12);
    return (cell) => stepsIn(field, cell);
  };
  const fromDoor = stepsFrom(door);
  const offAxis = (cell: Place): number => Math.min(Math.abs(cell.x - door.x), Math.abs(cell.y - door.y));
  const cells = site.random.shuffle(site.freeIn(room).filter((cell) => cellsBetween(cell, door) >= 2));
  const [heart] = cells.toSorted(
    (a, b) => Math.abs(fromDoor(a) - 3) + offAxis(a) - Math.abs(fromDoor(b) - 3) - offAxis(b),
  );
  const fromHeart = stepsFrom(heart);
  const spots = cells.sort((a, b) => fromHeart(a) - fromHeart(b)).slice(0, group.length);
  spots.sort((a, b) => fromDoor(a) - fromDoor(b));
  spots.forEach((spot, index) => {
    site.put(spot, foe(group[index], roughWay(spot, door)));
  });
}
