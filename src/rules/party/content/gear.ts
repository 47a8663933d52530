// Gear works while its wearer stands. Two pieces with the same perk add up.

/** When a bonus to the basic attack counts. */
export type Occasion =
  /** The monster has wound up a blow that marks cells. */
  | 'windingUp'
  /** Something ails the monster. */
  | 'afflicted'
  /** The party stepped on the turn before. */
  | 'afterStep'
  /** Two or more monsters are within two cells. */
  | 'outnumbered'
  /** The wearer has half their health or less. */
  | 'bloodied'
  /** The lantern is half full or less. */
  | 'dim'
  /** The monster is unhurt. */
  | 'fresh';

export interface Perks {
  // The wearer's basic attack
  /** Cells added to its reach. It no longer needs the front rank. */
  readonly reach?: number;
  /** It also deals this much to each monster beside or behind the party. */
  readonly sweep?: number;
  /** It also deals this much to the monster behind the one that it hits. */
  readonly skewer?: number;
  /** It deals this much more, and ignores shields and armour. */
  readonly pierce?: number;
  /** It sets the monster burning for this many turns. */
  readonly ignite?: number;
  /** The wearer heals this much for each monster that dies in a turn in which the party attacked. */
  readonly leech?: number;
  /** A step sideways or back first deals this much to each monster next to the party. */
  readonly kick?: number;

  // Blows on the wearer
  /** Taken off each. */
  readonly armour?: number;
  /** Taken off each that comes from the side or from behind. */
  readonly flankArmour?: number;
  /** Taken off each that marks cells. */
  readonly heavyArmour?: number;
  /** Dealt to a monster that strikes from the next cell. */
  readonly thorns?: number;
  /** Taken off each that comes from farther away, and dealt to its sender. */
  readonly reflect?: number;
  /** Once on each floor, a blow that would fell the wearer is turned aside, and they get a ward of this much. */
  readonly reprieve?: number;

  // The wearer's skills
  /** Taken off their cost in oil, down to 1. */
  readonly thrift?: number;
  /** Turns taken off their rest, down to 2. */
  readonly haste?: number;
  /** Added to their damage. */
  readonly focus?: number;
  /** Turns added to what they afflict. */
  readonly linger?: number;
  /** Each gives every hero a ward of this much for the turn. */
  readonly afterglow?: number;

  // The whole party
  /** Each hero gets a ward of this much for four turns, when a lair wakes. */
  readonly vigil?: number;
  /** Turns taken off each ailment. */
  readonly purity?: number;
  /** No blow follows the party when it steps away. */
  readonly elusive?: 1;
  /** Swapping ranks takes no turn. */
  readonly drill?: 1;
  /** Any hero's basic attack kills a monster that it leaves with this much health or less. */
  readonly behead?: number;
  /** Added to the damage of collisions. */
  readonly impact?: number;
  /** Added to the damage of burning. */
  readonly pitch?: number;
  /** Oil for each kill. */
  readonly tallow?: number;
  /** Gold for each kill. */
  readonly plunder?: number;
  /** A potion also heals each other standing hero this much. */
  readonly share?: number;
  /** A monster that dies deals this much to each monster beside it. */
  readonly shatter?: number;
}

export type Perk = keyof Perks;

export interface Gear extends Perks {
  readonly bonus?: { readonly when: Occasion; readonly damage: number };
  /** The rank of the hero to whom it goes when it is taken, if one of them has a hand free. Anyone can wear it. */
  readonly suits: 'front' | 'back';
}

const TABLE = {
  spear: { suits: 'front', reach: 1, pierce: 2 },
  flail: { suits: 'front', sweep: 11 },
  javelin: { suits: 'back', skewer: 8 },
  pick: { suits: 'front', pierce: 3 },
  brand: { suits: 'back', ignite: 2 },
  axe: { suits: 'front', behead: 3 },
  fang: { suits: 'front', leech: 2 },
  spurs: { suits: 'back', kick: 6 },
  maul: { suits: 'front', bonus: { when: 'windingUp', damage: 10 }, impact: 3 },
  stiletto: { suits: 'back', bonus: { when: 'afflicted', damage: 6 } },
  lance: { suits: 'front', bonus: { when: 'afterStep', damage: 5 } },
  banner: { suits: 'back', bonus: { when: 'outnumbered', damage: 4 } },
  torc: { suits: 'front', bonus: { when: 'bloodied', damage: 9 }, leech: 1 },
  candle: { suits: 'back', bonus: { when: 'dim', damage: 7 } },
  sling: { suits: 'back', bonus: { when: 'fresh', damage: 4 } },

  mail: { suits: 'front', armour: 2 },
  buckler: { suits: 'back', flankArmour: 6, thorns: 3 },
  helm: { suits: 'front', heavyArmour: 6 },
  briars: { suits: 'front', thorns: 7 },
  mirror: { suits: 'front', reflect: 4 },
  feather: { suits: 'back', reprieve: 10 },

  prism: { suits: 'back', thrift: 4 },
  hourglass: { suits: 'front', haste: 2 },
  lens: { suits: 'back', focus: 4 },
  chains: { suits: 'front', linger: 1 },
  censer: { suits: 'back', afterglow: 2 },

  aegis: { suits: 'back', vigil: 3 },
  bezoar: { suits: 'back', purity: 4, share: 3 },
  cloak: { suits: 'back', elusive: 1, drill: 1 },
  gauntlets: { suits: 'front', impact: 5 },
  pitch: { suits: 'back', pitch: 2, ignite: 1 },
  wick: { suits: 'back', tallow: 3 },
  lodestone: { suits: 'back', plunder: 2 },
  chalice: { suits: 'back', share: 7 },
  skull: { suits: 'back', shatter: 7 },
} as const satisfies Record<string, Gear>;

export type GearName = keyof typeof TABLE;
export const GEAR: Readonly<Record<GearName, Gear>> = TABLE;
export const GEAR_NAMES = Object.keys(TABLE) as readonly GearName[];
export const GEAR_SLOTS = 2;
