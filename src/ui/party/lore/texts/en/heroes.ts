import {
  BACKSTAB_FACTOR,
  BURN_DAMAGE,
  CHARMED_FACTOR,
  COLLISION,
  MARK_BONUS,
  POISON_DAMAGE,
  SNARE,
} from '../../../../../rules/party/content/balance.ts';
import type { HeroWording } from '../wording.ts';
import { cells, steps, turns } from './counts.ts';
import { names } from './names.ts';

export const heroes: HeroWording = {
  vitals: (health, attack) => `Health ${health}, attack ${attack}.`,
  reach: (reach, needsFront) =>
    `Attacks ${reach === 1 ? 'the next cell' : `up to ${cells(reach)} ahead`}, from ${needsFront ? 'the front rank' : 'either rank'}.`,
  talents: {
    armour: (less) => `Takes ${less} less from each blow, down to 1.`,
    farBonus: (more) => `Deals ${more} more beyond the next cell.`,
    holyBonus: (more) => `Deals ${more} more to the undead.`,
    pierces: () => 'Ignores shields and armour.',
    backstabs: () =>
      `Deals ${BACKSTAB_FACTOR} times as much to a monster’s back, or to one that is asleep or unaware.`,
  },
  cost: (oil, rest) => `${oil} oil, rests ${turns(rest)}`,
  areas: {
    first: (reach) => (reach === 1 ? 'the monster ahead' : `the nearest monster up to ${cells(reach)} ahead`),
    last: (reach) => `the farthest monster up to ${cells(reach)} ahead`,
    lane: (reach) => `every monster up to ${cells(reach)} ahead`,
    burst: (reach) => `the nearest monster up to ${cells(reach)} ahead and those beside it`,
    around: (reach) => `every monster within ${steps(reach)}`,
  },
  again: (areMany) => (areMany ? 'them' : 'it'),
  effects: {
    damage: ({ amount }, whom) => `Deals ${amount} to ${whom}.`,
    finish: ({ most }, whom) => `Hurts ${whom} by as much as it has already lost, up to ${most}.`,
    afflict: (effect, whom) =>
      `Leaves ${whom} ${names.afflictions[effect.with].toLowerCase()} for ${turns(effect.turns)}.`,
    push: (effect, whom) => `Pushes ${whom} back by ${cells(effect.cells)}.`,
    pull: (_, whom) => `Pulls ${whom} to the next cell, and what stood there takes its place.`,
    dash: (_, whom) => `The party runs up to ${whom}.`,
    swap: (_, whom) => `The party changes places with ${whom}, and turns to face its back.`,
    retreat: (effect) => `The party jumps back ${cells(effect.cells)}, and no monster lunges after it.`,
    ward: (effect) =>
      `For ${turns(effect.turns)}, a ward on each hero takes the next ${effect.amount} damage.`,
    guard: (effect) => `For ${turns(effect.turns)}, this hero takes every blow, each ${effect.amount} less.`,
    counter: (effect) =>
      `For ${turns(effect.turns)}, a monster in the next cell takes ${effect.amount} for each hero that it hits.`,
    heal: ({ amount }) => `Heals the hero who has lost most by ${amount}, and cures everyone’s ailments.`,
    raise: ({ amount }) => `Raises the first fallen hero, with ${amount} health.`,
    ice: (effect) =>
      `For ${turns(effect.turns)}, ice fills the free cells beside and behind the party. It stops monsters and their shots.`,
    snare: (effect) =>
      `For ${turns(effect.turns)}, a snare lies in each free cell next to the party. A monster that treads on one takes ${SNARE.damage}, and is pinned for ${turns(SNARE.pinned)}.`,
  },
  followedBy: {
    others: 'Then the others attack.',
    pushes: 'The others attack before the push.',
    all: 'Then all four attack.',
    nobody: 'Nobody attacks this turn.',
  },
  collision: `A monster pushed into a wall, ice or another monster takes ${COLLISION.damage} and is stunned for ${turns(COLLISION.stun)}, and so is a monster that it hits. A pit deals ${COLLISION.pitDamage}, and stuns for ${turns(COLLISION.pitStun)}.`,
  afflictions: {
    stunned: 'It does nothing.',
    asleep: 'It does nothing until it is hurt.',
    blind: 'It moves, but cannot wind up.',
    afraid: 'It runs away.',
    charmed: `It attacks other monsters, ${CHARMED_FACTOR} times as hard.`,
    pinned: 'It cannot move.',
    taunted: 'It comes to the party, and attacks only from the next cell.',
    burning: `It takes ${BURN_DAMAGE} at the end of each turn, and does not regenerate.`,
    marked: `Each hero’s blow on it deals ${MARK_BONUS} more, and ignores its shield and armour.`,
    poisoned: `The hero loses ${POISON_DAMAGE} health each turn, but never the last.`,
    webbed: 'The hero cannot attack, but can use skills.',
    hexed: 'The hero cannot use skills.',
  },
  disabling: 'It loses any blow that it had wound up.',
  defined: (term, meaning) => `${term}: ${meaning}`,
};
