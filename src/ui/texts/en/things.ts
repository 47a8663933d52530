import type { Bearing } from '../../../game/events.ts';
import type {
  Door,
  Feature,
  ItemKind,
  KeyKind,
  LandmarkKind,
  MonsterKind,
  Theme,
} from '../../../maze/features.ts';
import type { Heading } from '../../../maze/heading.ts';

/** Fixes the keys of a table, and leaves its texts free to differ between languages. */
export function named<Key extends string>(names: Record<Key, string>): Record<Key, string> {
  return names;
}

export const things = {
  headings: named<Heading>({ N: 'north', E: 'east', S: 'south', W: 'west' }),
  headingLetters: named<Heading>({ N: 'N', E: 'E', S: 'S', W: 'W' }),
  /** Clockwise from north. */
  compassPoints: ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'],
  bearings: named<Bearing>({ ahead: 'ahead', right: 'on the right', behind: 'behind', left: 'on the left' }),
  keys: named<KeyKind>({
    sun: 'sun key',
    moon: 'moon key',
    star: 'star key',
    leaf: 'leaf key',
    flame: 'flame key',
  }),
  locks: named<KeyKind>({
    sun: 'sun door',
    moon: 'moon door',
    star: 'star door',
    leaf: 'leaf door',
    flame: 'flame door',
  }),
  items: named<ItemKind>({
    gold: 'gold',
    gem: 'gem',
    oil: 'oil',
    potion: 'potion',
    flare: 'flare',
    bell: 'bell',
    blade: 'blade',
    heart: 'heart',
    chart: 'chart',
  }),
  monsters: named<MonsterKind>({
    sentry: 'sentry',
    ogre: 'ogre',
    hound: 'hound',
    spider: 'spider',
    wisp: 'wisp',
    guardian: 'guardian',
  }),
  landmarks: named<LandmarkKind>({
    fountain: 'fountain',
    statue: 'statue',
    obelisk: 'obelisk',
    brazier: 'brazier',
  }),
  themes: named<Theme>({
    cellars: 'The Cellars',
    catacombs: 'The Catacombs',
    cisterns: 'The Cisterns',
    forge: 'The Forge',
    sanctum: 'The Sanctum',
  }),
  doors: named<Door['kind']>({
    door: 'door',
    locked: 'locked door',
    secret: 'secret door',
    'one-way': 'one-way door',
  }),
  features: named<Feature['kind']>({
    stairs: 'stairs',
    chute: 'chute',
    teleporter: 'teleporter',
    pit: 'pit',
    spinner: 'spinner',
    key: 'key',
    item: 'item',
    monster: 'monster',
    landmark: 'landmark',
    message: 'inscription',
  }),
  stairsUp: 'stairs up',
  stairsDown: 'stairs down',
  openDoor: 'open door',
  barredDoor: 'barred door',
  markedWall: 'marked wall',
  wall: 'wall',
  opening: 'opening',
  darkness: 'darkness',
  webs: 'webs',
  goal: 'goal',
};
