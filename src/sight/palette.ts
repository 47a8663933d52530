// Colour: what each ink looks like, and how it dims with distance.
import type { Theme } from '../maze/features.ts';
import type { Ink } from './ink.ts';
import { between, clamp } from './space.ts';
import { fadedRange, litRange } from './viewpoint.ts';

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

export interface Palette {
  /** Walls from near to far, on black. */
  readonly walls: readonly Colour[];
  readonly inks: Readonly<Record<Exclude<Ink, 'wall'> | 'player', Colour>>;
}

export function rgb(hex: number): Colour {
  return [hex >> 16, (hex >> 8) & 255, hex & 255];
}

const INKS: Palette['inks'] = {
  player: rgb(0xd4186c),
  door: rgb(0xe6ecff),
  goal: rgb(0x5dffc8),
  route: rgb(0xff9a2e),
  treasure: rgb(0xffd75e),
  supply: rgb(0x7fe9ff),
  magic: rgb(0xc79bff),
  monster: rgb(0xffb9a0),
  danger: rgb(0xff4a6e),
  sun: rgb(0xffe14a),
  moon: rgb(0x9be7ff),
  star: rgb(0xf08cff),
  leaf: rgb(0x7dff6b),
  flame: rgb(0xff6a3d),
};

export const PALETTES = {
  // The two far blues are lifted from the classic #395C98 and #2B335F, which are too faint on black.
  classic: { walls: [0xa9c1ff, 0x7696de, 0x4a70b8, 0x41509a].map(rgb), inks: INKS },
  phosphor: {
    walls: [0xa8ffb8, 0x55e07c, 0x2ba852, 0x1c7a3c].map(rgb),
    inks: { ...INKS, goal: rgb(0xffffff) },
  },
  amber: {
    walls: [0xffd98a, 0xf5a93a, 0xc07a1c, 0x8f5612].map(rgb),
    inks: { ...INKS, route: rgb(0xff5e1f) },
  },
  contrast: {
    walls: [0xffffff, 0xffffff, 0xe8e8e8, 0xcccccc].map(rgb),
    inks: { ...INKS, player: rgb(0xff4f9a), door: rgb(0xfff07a) },
  },
} satisfies Record<string, Palette>;

export type PaletteName = keyof typeof PALETTES;

export type ThemeWalls = Readonly<Record<Theme, readonly Colour[]>>;

const THEME_WALLS: ThemeWalls = {
  cellars: PALETTES.classic.walls,
  catacombs: [0xe8e0b8, 0xb8ae82, 0x8a825c, 0x686244].map(rgb),
  cisterns: [0x9af2ec, 0x52c4c8, 0x2e929e, 0x226c7c].map(rgb),
  forge: [0xffb070, 0xe87c3c, 0xb85226, 0x8c3a1e].map(rgb),
  sanctum: [0xe2b8ff, 0xb383f0, 0x8558c4, 0x62409a].map(rgb),
};

/** A floor's theme tints the classic palette. The others are chosen for a reason, and stay as they are. */
export function paletteFor(name: PaletteName, theme?: Theme, walls: ThemeWalls = THEME_WALLS): Palette {
  return name === 'classic' && theme ? { walls: walls[theme], inks: INKS } : PALETTES[name];
}

/** The colour of a line's end, `distance` from the eye at this view depth. */
export function shade(
  palette: Palette,
  line: { ink: Ink; weight: number },
  distance: number,
  depth: number,
): Colour {
  const farness = clamp((distance - 1.07) / (Math.max(depth, 4) - 1));
  const light = clamp((fadedRange(depth) - distance) / (fadedRange(depth) - litRange(depth)));
  const colour = line.ink === 'wall' ? along(palette.walls, farness) : palette.inks[line.ink];
  const strength = line.weight * light * (line.ink === 'wall' ? 1 : 1 - farness * 0.35);
  return [colour[0] * strength, colour[1] * strength, colour[2] * strength];
}

export function cssColour(colour: Colour): string {
  return `#${colour.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

function along(ramp: readonly Colour[], share: number): Colour {
  const position = share * (ramp.length - 1);
  const index = Math.min(Math.floor(position), ramp.length - 2);
  return between(ramp[index], ramp[index + 1], position - index);
}
