import type { Source } from '../../../../rules/party/round/events.ts';
import type { Prop } from '../../../../rules/party/round/state.ts';
import { named } from '../../../kit/translation.ts';

const the = (name: string): string => `the ${name.toLowerCase()}`;
const The = (name: string): string => `The ${name.toLowerCase()}`;

const SOURCES: Record<Exclude<Source, 'attack' | 'skill'>, string> = {
  gear: 'your gear',
  counter: 'the counter',
  collision: 'the collision',
  pit: 'the pit',
  burning: 'the flames',
  snare: 'the snare',
  monster: 'another monster',
};

export const en = {
  goal: 'Everlamp',
  won: 'The Everlamp is yours.',
  openSide: (hand: string, from: number, to: number) =>
    from > 0 ? `Open ${hand} from ${from} to ${to}.` : `Open ${hand} up to ${to}.`,
  marked: (ways: string) => `Marked cells: ${ways}.`,
  outOfSight: (sentence: string) => `Heard: ${sentence}`,
  newDoor: 'untried door',
  props: named<Prop['kind']>({ snare: 'your snare', ice: 'ice', spores: 'spores' }),
  ifFired: 'If fired:',
  sighted: (monster: string, bearing: string) => `${monster} ${bearing}.`,
  heard: (monster: string, bearing: string) => `You hear ${the(monster)} ${bearing}.`,
  appeared: (monster: string, bearing: string) => `${The(monster)} appears ${bearing}.`,
  alerted: (monster: string) => `${The(monster)} is on to you.`,
  missed: (monster: string) => `${The(monster)} misses.`,
  slew: (monster: string) => `${The(monster)} falls.`,
  vanished: (monster: string) => `${The(monster)} is gone.`,
  gaveUp: (monster: string) => `${The(monster)} gives up the hunt.`,
  enraged: (monster: string) => `${The(monster)} is enraged!`,
  resisted: (monster: string) => `${The(monster)} shrugs it off.`,
  monsterOpened: (bearing: string) => `A door opens ${bearing}.`,
  marksCells: (monster: string, bearing: string) => `${The(monster)} ${bearing} winds up a heavy blow.`,
  struck: (hero: string | undefined, monster: string, damage: number) =>
    `${hero ?? 'The party'} hits ${the(monster)} for ${damage}.`,
  backstabbed: (hero: string, monster: string, damage: number) =>
    `${hero} backstabs ${the(monster)} for ${damage}!`,
  blocked: (damage: number) => `It blocks ${damage}.`,
  harmed: (monster: string, damage: number, by: keyof typeof SOURCES) =>
    `${The(monster)} takes ${damage} from ${SOURCES[by]}.`,
  wounded: (monster: string, bearing: string, hero: string, damage: number) =>
    `${The(monster)} ${bearing} hits ${hero} for ${damage}.`,
  absorbed: (monster: string, hero: string) => `${hero} takes no harm from ${the(monster)}.`,
  afflicted: (monster: string, affliction: string) => `${The(monster)} is ${affliction.toLowerCase()}.`,
  mended: (monster: string, health: number) => `${The(monster)} heals ${health}.`,
  drained: (monster: string, oil: number) => `${The(monster)} drinks ${oil} oil.`,
  usedSkill: (hero: string, skill: string) => `${hero}: ${skill}!`,
  readied: (hero: string, skill: string) => `${hero} readies ${skill}.`,
  tookGear: (hero: string, gear: string) => `${hero} takes ${the(gear)}.`,
  packed: (gear: string) => `The pack keeps ${the(gear)}.`,
  learnt: (hero: string, skill: string) => `${hero} learns ${skill}.`,
  mastered: (hero: string, skill: string) => `${hero} masters ${skill}.`,
  trained: (hero: string) => `${hero} grows stronger.`,
  hurt: (hero: string, damage: number, by: 'pit' | 'poison' | 'spores') =>
    `${hero} takes ${damage} from the ${by}.`,
  ailed: (hero: string, ailment: string) => `${hero} is ${ailment.toLowerCase()}.`,
  healed: (hero: string, health: number) => `${hero} heals ${health}.`,
  fell: (hero: string) => `${hero} falls!`,
  raised: (hero: string) => `${hero} stands again.`,
  spared: (hero: string) => `${hero}’s gear turns a fatal blow aside.`,
  gained: (what: string, amount: number) => `${what} +${amount}.`,
  found: (item: string) => `Found: ${item}.`,
  fountain: 'The party drinks from the fountain.',
  barred: (boss: string) => `The way is shut while ${the(boss)} lives.`,
  burst: 'The spores burst.',
  drankPotion: 'A potion is drunk.',
  stepped: 'The party steps.',
  waited: 'The party waits.',
  swappedRanks: 'The ranks swap.',
  clearedLair: 'The lair is cleared.',
  rewardWaits: 'Its spoils wait until the fighting stops.',
  campAtRisk: 'You can flee down these stairs, but there is no camp until this fight is over.',
  missedCamp: 'No camp with monsters at your heels. Deal with them, and come down again.',
  leftFind: {
    oil: 'The lantern is nearly full, so the oil stays here.',
    potion: 'You can carry no more potions, so this one stays here.',
    health: 'Nobody is hurt enough for the fountain. It will keep.',
  },
  lanternDimmed: 'The lantern dims.',
  lanternDied: 'The lantern goes out. Find oil!',
};
