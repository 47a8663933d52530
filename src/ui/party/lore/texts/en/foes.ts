import {
  BLINK_TURNS,
  GETAWAY_TURNS,
  HOLD_REACH,
  NOTICE,
  ROUSE_REACH,
  SNUFFED_BURN,
  SNUFFED_LIGHT,
  STEADY_TURNS,
  STIFLED_TURNS,
} from '../../../../../rules/party/content/balance.ts';
import type { FoeWording } from '../wording.ts';
import { cells, steps, turns } from './counts.ts';
import { names } from './names.ts';

const VICTIMS = {
  near: 'one hero on the near side',
  rank: 'both heroes on the near side',
  far: 'one hero on the far side',
  weakest: 'the hero with the least health',
  all: 'every hero',
};

const LAWS = {
  snuff: `While it hunts, the lantern reaches ${cells(SNUFFED_LIGHT)} at most, and burns ${SNUFFED_BURN} oil a turn.`,
  blight: 'While it hunts, no hero can be healed or raised.',
  stifle: `While it hunts, skills rest ${turns(STIFLED_TURNS)} longer.`,
  quake: 'While it hunts, collisions hurt twice as much, and the ranks cannot swap.',
};

export const foes: FoeWording = {
  health: (health) => `Health ${health}.`,
  habits: {
    chase: 'Comes by the shortest way.',
    flank: 'Makes for the party’s side or back.',
    skirmish: 'Comes no nearer than it must to attack.',
    hold: `Keeps within ${cells(HOLD_REACH)} of its post until it is hurt.`,
    rooted: 'Never moves.',
  },
  pace: (pace) => (pace < 1 ? 'Moves on every other turn.' : `Moves ${cells(pace)} a turn.`),
  lunges: 'It lunges after a party that steps away.',
  lurks: {
    asleep: 'Sleeps until it or its lair is roused.',
    hidden: `Hides until the party is within ${steps(NOTICE.hidden)}.`,
    patrol: `Patrols, and sees ${cells(NOTICE.patrol)} ahead.`,
  },
  shapes: {
    bite: ({ harm }) => `Strikes from the next cell: ${harm}.`,
    dart: ({ harm, reach }) =>
      `Strikes from up to ${steps(reach)} away, round corners and past friends: ${harm}. Once wound up, it follows the party a step farther.`,
    smash: ({ harm }) => `Smashes the cell ahead of it: ${harm}.`,
    sweep: ({ harm }) => `Sweeps the cell ahead of it and the one on either side of that: ${harm}.`,
    ring: ({ harm, reach }) => `Strikes every cell within ${steps(reach)} of it: ${harm}.`,
    shot: ({ harm, reach }) => `Hits the first body in a line of ${cells(reach)}: ${harm}.`,
    beam: ({ harm, reach }) => `Hits everything in a line of ${cells(reach)}: ${harm}.`,
    charge: ({ harm, reach }) => `Charges up to ${cells(reach)}, into the first body in its way: ${harm}.`,
    cone: ({ harm, reach }) => `Hits everything in a strip ${cells(reach)} long and 3 wide: ${harm}.`,
    lob: ({ harm, reach }) => `Lobs at the party’s cell from 2 to ${steps(reach)} away: ${harm}.`,
    splash: ({ harm, reach }) =>
      `Lobs at the party’s cell and the four round it, from 2 to ${steps(reach)} away: ${harm}.`,
    summon: ({ called, most = 1 }) =>
      `Summons a ${called.toLowerCase()} with half the usual health, until it has ${most}.`,
    mend: ({ damage, reach }) => `Heals its most hurt friend within ${cells(reach)} by ${damage}.`,
  },
  harm: (damage, hits) => (damage ? `${damage} to ${VICTIMS[hits]}` : 'no damage'),
  riders: {
    ails: (ailment) =>
      `A hero that it hurts is ${names.afflictions[ailment.with].toLowerCase()} for ${turns(ailment.turns)}.`,
    drains: (oil) =>
      `It steals ${oil} oil, runs for ${turns(GETAWAY_TURNS)}, and gives the oil back when it dies.`,
    moves: (how) =>
      how === 'drag' ? 'That drags the party up to it.' : 'That spins the party to the right.',
    rest: (count) => `That attack then rests ${turns(count)}.`,
  },
  traits: {
    shield: (less) =>
      `Its shield takes ${less} off each attack from its front, down to 1, unless it is stunned, asleep or marked.`,
    armour: (less) => `Its armour takes ${less} off each attack, down to 1, unless anything ails it.`,
    regenerates: (health) => `Regains ${health} health each turn, unless it is burning or stunned.`,
    rages: (more) => `Its blows grow by ${more} for each turn in which it is hurt.`,
    rouses: (more) =>
      `Other monsters within ${cells(ROUSE_REACH)} deal ${more} more with blows on one hero, unless it is stunned or asleep.`,
    backstabs: (more) => `Deals ${more} more from the party’s side or back.`,
    splitsInto: (name) => `When it dies, two ${name.toLowerCase()}s take its place.`,
    bursts: (damage) =>
      `A turn after it dies it bursts, in and next to its cell: ${damage} to every hero, and four times that to a monster.`,
    blinks: () => `When hurt, it jumps to 2 or 3 steps from the party, once in ${turns(BLINK_TURNS)}.`,
    flies: () => 'Flies over pits, snares and its friends.',
    phases: () => 'Passes through thin walls and shut doors.',
    undead: () => 'Undead.',
    brittle: () => 'Collisions hurt it twice as much.',
    massive: () =>
      `Cannot be moved or charmed. Whatever disables it lasts 1 turn, and then nothing can for ${turns(STEADY_TURNS)}.`,
    deathless: () =>
      'Comes when the oil runs out, and goes when there is more. It cannot be hurt, but the party can walk through it.',
    leash: (reach) =>
      `Gives up, and heals fully, once the party is more than ${cells(reach)} from where its hunt began.`,
    hoard: (gold) => `Drops ${gold} extra gold.`,
    law: (law) => LAWS[law],
  },
  secondPhase: (helpers) =>
    `At half health ${helpers.length ? `it calls for help (${helpers.join(', ').toLowerCase()}), and ` : ''}its attacks change to these:`,
};
