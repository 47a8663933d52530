import type { Ink } from '../../sight/ink.ts';
import { cssColour, type Palette } from '../../sight/palette.ts';
import { between, ORIGIN } from '../../sight/space.ts';

/** CSS colours. */
export type MapColours = Readonly<
  Record<Ink | 'player' | 'start' | 'path' | 'walked' | 'rock' | 'dark', string>
>;

export interface PaperColours {
  readonly path: string;
  readonly wall: string;
  readonly start: string;
  readonly goal: string;
  readonly player: string;
  readonly route: string;
}

export function lineColours(palette: Palette): MapColours {
  const tint = (share: number): string => cssColour(between(ORIGIN, palette.walls[1], share));
  const wall = cssColour(palette.walls[0]);
  return {
    ...inksOf(palette, 1),
    wall,
    start: tint(0.9),
    path: tint(0.24),
    walked: tint(0.37),
    rock: '#000',
    dark: '#2a1640',
  };
}

/** The palette's inks are made for black, so on paper they are darkened. */
export function paperColours(palette: Palette, paper: PaperColours): MapColours {
  return { ...inksOf(palette, 0.55), ...paper, walked: paper.path, rock: paper.wall, dark: '#b9aecb' };
}

function inksOf({ inks }: Palette, strength: number): Record<keyof Palette['inks'], string> {
  const entries = Object.entries(inks).map(([ink, colour]) => [
    ink,
    cssColour(between(ORIGIN, colour, strength)),
  ]);
  return Object.fromEntries(entries);
}
