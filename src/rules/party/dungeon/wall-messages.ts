// What is written on the walls. The page translates each by its English text.

/** A riddle stands opposite the secret door that it speaks of. */
export const RIDDLES = {
  back: 'What you seek is behind you. Walk backward, and do not stop for stone.',
  pilgrim: 'The pilgrim read these words, turned her back on them, and never turned again.',
} as const;

/** By the way in to a floor that has no boss. The first opens the run, and the others take turns. */
export const STORY = [
  'The Everlamp lit our town for a thousand years. Something has carried it down.',
  'Four went before you. They stood in a doorway, and thought themselves safe.',
  'The thing in the dark cannot be killed. Keep oil for the way on.',
] as const;

/** By the way in to a boss's floor. */
export const WARNINGS = {
  minotaur: 'The Minotaur keeps the stairs. Set your ranks at its door, and never stand in line with it.',
  broodmother: 'The Broodmother keeps the stairs. Nothing heals in her nest, so drink at her door.',
  lich: 'The Lich holds the Everlamp, and hates all other light. Come with a full lantern.',
  wyrm: 'The Wyrm lies by the Everlamp. Skills come back slowly in its smoke, so waste none.',
} as const;

export const HINTS = {
  pits: 'The floor here has swallowed more monsters than heroes. It only takes a push.',
  vault: 'Three treasures, and one for you. The keeper looks only where it walks.',
} as const;
