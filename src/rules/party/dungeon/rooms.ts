// The stock of rooms. A floor is three by three of them, each five cells square and turned any way.
//
//   .  floor        #  rock          :  dark floor     P  pit       @  spinner    C  chute
//   F  fountain     B  brazier       A  statue         O  obelisk   $  gold       o  oil
//   a  a monster that is met alone   e  the elite, walking east     b  the boss   h  its helper
//   R  the room's words, on the north wall
//
// These are niches, open to the south only:
//   E  the way in   X  the way on    V  the vault      T  a teleporter to the locked door
//   G  gear in the dark              S  a gem, behind a secret door on its north side
import type { MonsterName } from '../content/monsters.ts';
import { HINTS, RIDDLES, WARNINGS } from './wall-messages.ts';

export interface Room {
  readonly rows: readonly string[];
  readonly words?: string;
}

const room = (drawing: string, words?: string): Room => ({ rows: drawing.split(' '), words });

/** Each is entered from the south, and nowhere else. */
export const ENDS = {
  entry: room('##### ##### ##E## ##R## ##.##'),
  exits: [
    room('#.X.# ..... ..... ..... #...#'),
    room('##X## ..... .#.#. ..... .....'),
    room('#.X.# #...# .P... ..... #...#'),
  ],
  /** By floor, and then round again. The first has no keeper, so the second has the hint. */
  vaults: [
    room('##### ##V## e.... #...# ##.##'),
    room('##V## e.... .#R#. ..... ##.##', HINTS.vault),
    room('##V## e.... #P.P# #...# ##.##'),
    room('#V### #...# e.... .#.#. .....'),
    room('##V## ..... .#.#. e.... ##.##'),
  ],
} as const;

/** Two rooms long, with nothing between them. Its words are written at the floor's entry, in time to prepare. */
export interface Hall {
  readonly throne: Room;
  readonly approach: Room;
  readonly words: string;
}

/** Each boss's hall suits the rule that it changes. */
export const HALLS: Readonly<Partial<Record<MonsterName, Hall>>> = {
  // Long lanes to charge down, and pillars for hard collisions.
  minotaur: {
    throne: room('#.X.# ..b.. h#.#h ..... .#.#.'),
    approach: room('..... .#.#. ..... .#.#. .....'),
    words: WARNINGS.minotaur,
  },
  // A cramped nest, with a fountain for before or after and pits for her spiders.
  broodmother: {
    throne: room('##X## h.b.h .P.P. ..... #.#.#'),
    approach: room('..... .#.#. ..F.. ..... #...#'),
    words: WARNINGS.broodmother,
  },
  // A crypt of alcoves, in which the only oil lies behind the lich.
  lich: {
    throne: room('B#X#o ..b.. #...# h...h .#.#.'),
    approach: room('.#.#. ..... ..... ..... .#.#.'),
    words: WARNINGS.lich,
  },
  // An open cave, with room to get round its breath.
  wyrm: {
    throne: room('$$X$$ ..b.. h...h ..... .#.#.'),
    approach: room('..... ..... ..O.. ..... #...#'),
    words: WARNINGS.wyrm,
  },
};

/** The first lair of a run, in which nothing hides its monsters. */
export const FIRST_LAIR = room('#...# ..... ..... ..... #...#');

/** A group of monsters lives in each. The middle of every edge is open, here and in the set pieces. */
export const LAIRS: readonly Room[] = [
  FIRST_LAIR,
  room('..... .#... ..... ..... ....#'),
  room('##.## ..... ..... ..... ##.##'),
  room('....# ....# ..... ....# ##.##'),
  room('...## ...## ..... ..... #....'),
  room('..... .#... ..... ...#. .....'),
  room('#.... #.... ..... ...P. #...#'),
  room('#...# #...# ..... #...# #...#'),
];

/** Set pieces in which a group lives. */
export const GREAT_LAIRS: Readonly<Record<string, Room>> = {
  pillaredHall: room('..... .#.#. ..... .#.#. .....'),
  pitGallery: room('#R..# .P.P. ..... .P.P. #...#', HINTS.pits),
  fountainCourt: room('#...# ..... ..F.. ..... #...#'),
  forge: room('B...# .#... ..... ...P. #....'),
  cloister: room('..... .###. ..O.. .###. .....'),
};

/** Set pieces with one monster at most. */
export const SET_PIECES: Readonly<Record<string, Room>> = {
  spinnerCrossroads: room('##.a$ ##.## ..@.. ##.## ##.##'),
  darkShrine: room('#G.## #:.## ..... ##.a# ##.##'),
  backwardRiddle: room('#R.## #..a# ..... #..## #S.##', RIDDLES.back),
  pilgrimsRiddle: room('##.R# #a..# ..... ##..# ##.S#', RIDDLES.pilgrim),
  treasury: room('##.## #$.a# ..... #o.$# ##.##'),
  ringChamber: room('#T.## #...# ..A.. #..a# ##.##'),
  well: room('##.## #..a# ..C.. #$..# ##.##'),
};
