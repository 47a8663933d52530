// SVG path data in a square from -10 to 10, of straight lines so that the picture can draw them too.

export const BLADE = 'M8-8-8 8M-7 1-1 7M3-8 8-8 8-3';
export const CROSSED_BLADES = 'M9-9-8 8M-8 2-2 8M-9-9 8 8M8 2 2 8';
export const CROSS = 'M-2-8 2-8 2-2 8-2 8 2 2 2 2 8-2 8-2 2-8 2-8-2-2-2Z';
export const EYE = 'M-10 0-4-5 4-5 10 0 4 5-4 5ZM0-2 2 0 0 2-2 0Z';
export const SHIELD = 'M0-9 8-6 7 3 0 10-7 3-8-6ZM0-6 5-4 4 2 0 6-4 2-5-4Z';
export const SKULL = 'M-4 9-4 4-8 1-7-6-3-9 3-9 7-6 8 1 4 4 4 9ZM-4-2-2 0M4-2 2 0';

export const PROP_ICONS = {
  ice: { path: 'M0-8 7-4 7 4 0 8-7 4-7-4ZM0-8 0 8M-7-4 7 4M7-4-7 4', ink: 'moon' },
  snare: { path: 'M-8 4-5-3-2.5 4 0-3 2.5 4 5-3 8 4Z', ink: 'supply' },
  spores: { path: 'M0-7 0-3M0 3 0 7M-7 0-3 0M3 0 7 0M-5-5-3-3M5-5 3-3M-5 5-3 3M5 5 3 3', ink: 'star' },
} as const;
