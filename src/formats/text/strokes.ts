// The characters that draw lines, and which ways each reaches from its middle.
import { COMPASS, DIRECTIONS } from '../../maze/heading.ts';

export const UPRIGHT = COMPASS.N.bit | COMPASS.S.bit;
export const LEVEL = COMPASS.E.bit | COMPASS.W.bit;

const REACHES: Readonly<Record<string, string>> = {
  EW: '-=_─━═┄┈╌‾¯―ー',
  NS: '|¦│┃║┆┊╎',
  ES: '┌┍┎┏╔╒╓╭',
  SW: '┐┑┒┓╗╕╖╮',
  NE: '└┕┖┗╚╘╙╰',
  NW: '┘┙┚┛╝╛╜╯',
  NES: '├┝┞┟┠┡┢┣╠╞╟',
  NSW: '┤┥┦┧┨┩┪┫╣╡╢',
  ESW: '┬┭┮┯┰┱┲┳╦╤╥',
  NEW: '┴┵┶┷┸┹┺┻╩╧╨',
  NESW: '+┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╬╪╫',
  N: '╵╹',
  E: '╶╺',
  S: '╷╻',
  W: '╴╸',
};

const ARMS = new Map(
  Object.entries(REACHES).flatMap(([headings, characters]) => {
    const arms = DIRECTIONS.reduce(
      (mask, { heading, bit }) => (headings.includes(heading) ? mask | bit : mask),
      0,
    );
    return [...characters].map((character) => [character, arms] as const);
  }),
);

/** A mask of the compass's bits; 0 for a character that draws no line. */
export function armsOf(character: string | undefined): number {
  return character === undefined || character === ' ' ? 0 : (ARMS.get(character) ?? 0);
}
