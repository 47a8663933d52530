import {
  BURN_DAMAGE,
  LEAST_REST,
  REPRIEVE_TURNS,
  VIGIL_TURNS,
} from '../../../../../rules/party/content/balance.ts';
import type { GearWording } from '../wording.ts';
import { cells, turns } from './counts.ts';

export const gear: GearWording = {
  perks: {
    reach: (more) => `The wearer attacks ${cells(more)} farther, and from either rank.`,
    sweep: (damage) => `The wearer’s attack also deals ${damage} to each other monster next to the party.`,
    skewer: (damage) => `The wearer’s attack also deals ${damage} to the monster behind its target.`,
    pierce: (more) => `The wearer’s attack deals ${more} more, and ignores shields and armour.`,
    ignite: (count) =>
      `The wearer’s attack sets its target burning for ${turns(count)}, at ${BURN_DAMAGE} a turn.`,
    behead: (health) => `Any hero’s attack kills a monster that it leaves with ${health} health or less.`,
    leech: (health) => `The wearer heals ${health} for each kill in a turn in which the party fights.`,
    kick: (damage) => `A step sideways or back first deals ${damage} to each monster next to the party.`,
    armour: (less) => `The wearer takes ${less} less from each blow, down to 1.`,
    flankArmour: (less) => `The wearer takes ${less} less from each blow from the side or behind, down to 1.`,
    heavyArmour: (less) => `The wearer takes ${less} less from each blow that marks cells, down to 1.`,
    thorns: (damage) => `A monster that hits the wearer from the next cell takes ${damage}.`,
    reflect: (damage) =>
      `A blow on the wearer from beyond the next cell deals ${damage} less, down to 1, and its sender takes ${damage}.`,
    reprieve: (ward) =>
      `Once on each floor, a blow that would fell the wearer misses, and leaves a ward of ${ward} for ${turns(REPRIEVE_TURNS)}.`,
    thrift: (oil) => `The wearer’s skills cost ${oil} less oil, down to 1.`,
    haste: (count) => `The wearer’s skills rest ${turns(count)} less, down to ${LEAST_REST}.`,
    focus: (more) => `The wearer’s skills that hurt deal ${more} more.`,
    linger: (count) => `What the wearer’s skills afflict lasts ${turns(count)} longer.`,
    afterglow: (ward) => `Each skill that the wearer uses gives every hero a ward of ${ward} for that turn.`,
    vigil: (ward) => `When a lair wakes, every hero gets a ward of ${ward} for ${turns(VIGIL_TURNS)}.`,
    purity: (count) => `Every hero’s ailments end ${turns(count)} sooner.`,
    elusive: () => 'No monster lunges after the party when it steps away.',
    drill: () => 'Swapping ranks takes no turn.',
    impact: (more) => `Collisions deal ${more} more.`,
    pitch: (more) => `Burning deals ${more} more each turn.`,
    tallow: (oil) => `Each kill gives ${oil} oil.`,
    plunder: (gold) => `Each kill gives ${gold} more gold.`,
    share: (health) => `A potion also heals each other standing hero by ${health}.`,
    shatter: (damage) => `A monster that dies deals ${damage} to each monster beside it.`,
  },
  occasions: {
    windingUp: 'to a monster that has wound up a blow that marks cells',
    afflicted: 'to a monster that anything ails',
    afterStep: 'just after the party has moved',
    outnumbered: 'while two or more monsters are within 2 steps',
    bloodied: 'while the wearer is at half health or less',
    dim: 'while the lantern is half full or less',
    fresh: 'to an unhurt monster',
  },
  bonus: (damage, when) => `The wearer’s attack deals ${damage} more ${when}.`,
  camp: 'The party rests here once, and can spend gold on healing, oil, gear and training.',
  vault: 'It shows three treasures, and gives one.',
};
