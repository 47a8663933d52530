import type { KeyKind } from '../maze/features.ts';

/** A closed outline within the unit circle. x runs right and y up. */
export type Outline = readonly (readonly [number, number])[];

function radial(points: number, radiusAt: (index: number) => number): Outline {
  return Array.from({ length: points }, (_, index) => {
    const angle = (index * 2 * Math.PI) / points;
    return [Math.sin(angle) * radiusAt(index), Math.cos(angle) * radiusAt(index)];
  });
}

/** A key and its locks share a shape as well as a colour and a name, so they can be matched in greyscale. */
// biome-ignore format: an outline reads best on one line
export const EMBLEMS: Readonly<Record<KeyKind, readonly Outline[]>> = {
  sun: [radial(14, () => 1), radial(8, () => 0.35)],
  moon: [[[0.5, 0.87], [0, 1], [-0.5, 0.87], [-0.87, 0.5], [-1, 0], [-0.87, -0.5], [-0.5, -0.87], [0, -1], [0.5, -0.87], [0, -0.6], [-0.3, -0.22], [-0.3, 0.22], [0, 0.6]]],
  star: [radial(10, (index) => (index % 2 ? 0.42 : 1))],
  leaf: [[[0, 1], [0.55, 0.3], [0.55, -0.3], [0, -1], [-0.55, -0.3], [-0.55, 0.3]], [[0, 1], [0, -1]]],
  flame: [[[0, 1], [0.9, -0.75], [-0.9, -0.75]], [[0, 0], [0.35, -0.75], [-0.35, -0.75]]],
};
