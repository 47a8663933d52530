// Chooses how a picture is cut into cells.
import type { Remark } from '../../maze/refusal.ts';
import { refusal, remark } from '../messages.ts';
import { alternatingBands, type Bands, evenBands, evenCuts, pixelBands } from './bands.ts';
import { type Edges, findEdges } from './edges.ts';
import { type Box, findBoxes, type Ink, sideCoverages } from './ink.ts';

export interface Cutting {
  readonly box: Box;
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** Whether every other band is a wall's width. */
  readonly hasPosts: boolean;
  readonly remarks: readonly Remark[];
}

/** Bands along both axes, and the worse of their fits. */
interface Fit {
  readonly bands: readonly Bands[];
  readonly fit: number;
}

/** A picture this small is taken as drawn pixel by pixel, even with no outer wall. */
const SMALL = 64;
/** Noise in a clean picture stays below this share of its edges. */
const GOOD_FIT = 0.97;

export function findCutting(ink: Ink): Cutting {
  const { all, maze: box } = findBoxes(ink);
  const axes = (['x', 'y'] as const).map((axis) => findEdges(ink, box, axis));
  const cutting = ([columns, rows]: readonly Bands[], hasPosts: boolean, ...remarks: Remark[]): Cutting => {
    const stray = Math.min(columns.fit, rows.fit) < GOOD_FIT ? [remark('pictureStrayInk')] : [];
    return { box, columns: columns.cuts, rows: rows.cuts, hasPosts, remarks: [...remarks, ...stray] };
  };
  const isStraight = Math.max(...sideCoverages(ink, all)) > 0.8 || Math.max(box.width, box.height) <= SMALL;
  const pixels = axes.map(({ length }) => pixelBands(length));
  if (axes.every(({ wall, passage }) => wall < 2 && passage < 2)) {
    if (!isStraight && box === all) throw refusal('pictureUnclear');
    return cutting(pixels, false);
  }

  const even = bothAxes(axes, evenBands);
  const alternating = bothAxes(axes, alternatingBands);
  if (even && (!alternating || isDrawnInBlocks(even, alternating, axes[0]))) {
    return cutting(squared(even.bands, axes), false);
  }
  if (alternating) {
    const isInverted = axes.every(({ wall, passage }) => wall > passage * 2);
    return cutting(alternating.bands, true, ...(isInverted ? [remark('pictureMayBeInverted')] : []));
  }
  if (!ink.isCrisp || !isStraight) throw refusal('pictureUnclear');
  return cutting(pixels, false, remark('pictureByPixel'));
}

function bothAxes(axes: readonly Edges[], cut: (edges: Edges) => Bands | undefined): Fit | undefined {
  const bands = axes.flatMap((edges) => cut(edges) ?? []);
  return bands.length === 2 ? { bands, fit: Math.min(...bands.map(({ fit }) => fit)) } : undefined;
}

/** Both cuttings may fit: lines two pixels wide are also blocks of two pixels, with wide passages between. */
function isDrawnInBlocks(even: Fit, alternating: Fit, { length, wall, passage }: Edges): boolean {
  const block = length / (even.bands[0].cuts.length - 1);
  if (block < Math.min(wall, passage) * 0.7) return false;
  if (Math.abs(wall - passage) < block * 0.3 + 0.5) return even.fit >= alternating.fit - 0.02;
  if (passage > wall * 4 && alternating.fit >= GOOD_FIT) return false;
  return even.fit > alternating.fit + (even.fit === 1 ? 0 : 0.05);
}

/** Along an axis with few edges, the widest bands that fit may be several cells wide. */
function squared(bands: readonly Bands[], axes: readonly Edges[]): Bands[] {
  const pitches = bands.map(({ cuts }, axis) => axes[axis].length / (cuts.length - 1));
  return bands.map((band, axis) => {
    const times = pitches[axis] / Math.min(...pitches);
    const count = band.cuts.length - 1;
    return count < 5 && Number.isInteger(times) ? evenCuts(axes[axis].length, count * times, band.fit) : band;
  });
}
