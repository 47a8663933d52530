// What a press and a drag on the map would do, for each tool and errand.
import type { Dungeon } from '../../../maze/dungeon.ts';
import type { Cell } from '../../../maze/pose.ts';
import type { Size } from '../../../render/map/window.ts';
import { clamp } from '../../../sight/space.ts';
import { type Area, areaBetween, cellUnder, isIn, nearestCell } from '../edits/area.ts';
import { type Brush, isSingle } from '../edits/brushes.ts';
import { aim } from '../edits/placing.ts';
import { applyStroke } from '../edits/stroke.ts';
import { moveArea, paste } from '../edits/transplant.ts';
import type { Desk, Tool } from './desk.ts';

export interface Outcome {
  /** Undefined if the stroke would lay too many things. */
  readonly dungeon: Dungeon | undefined;
  readonly selection?: Area;
  /** The rectangle being drawn, whose size is shown. */
  readonly extent?: Area;
}

export interface Gesture {
  readonly tool: Tool;
  readonly brush: Brush;
  /** Measured in cells. */
  readonly points: Cell[];
}

/** While it is still being drawn, a change to more cells than this shows only as its outline. */
const MOST_PREVIEWED = 40_000;

export function outcomeOf(desk: Desk, { tool, brush, points }: Gesture, isFinal: boolean): Outcome {
  const { dungeon, selection, errand } = desk;
  const { floor } = desk.cursor;
  const [first, last] = [points[0], points[points.length - 1]];
  const changing = ({ width, height }: Size, edit: () => Dungeon | undefined): Dungeon | undefined =>
    isFinal || width * height <= MOST_PREVIEWED ? edit() : dungeon;

  if (errand) {
    const place = { floor, ...nearestCell(desk.floor, last) };
    if ('aim' in errand) return { dungeon: aim(dungeon, errand.aim, place) };
    const pasted = keptOnFloor(desk, { ...errand.paste.area, ...place });
    return { dungeon: changing(pasted, () => paste(dungeon, errand.paste, pasted)), selection: pasted };
  }
  if (tool === 'point') return { dungeon };
  const extent = areaBetween(floor, desk.floor, first, last);
  if (tool !== 'select') {
    const stroke = (): Dungeon | undefined => applyStroke(dungeon, { floor, tool, brush, points });
    if (tool === 'room' || (tool === 'rectangle' && !isSingle(brush)))
      return { dungeon: changing(extent, stroke), extent };
    return { dungeon: tool === 'fill' ? changing(desk.floor, stroke) : stroke() };
  }
  const [from, to] = [cellUnder(first), cellUnder(last)];
  if (!selection || !isIn(selection, { floor, ...from })) return { dungeon, selection: extent, extent };
  const moved = keptOnFloor(desk, {
    ...selection,
    x: selection.x + to.x - from.x,
    y: selection.y + to.y - from.y,
  });
  return { dungeon: changing(moved, () => moveArea(dungeon, selection, moved)), selection: moved };
}

/** Shifts an area back from the edge, so that nothing falls off. One that is larger than the floor is cut. */
function keptOnFloor({ floor }: Desk, area: Area): Area {
  const [width, height] = [Math.min(area.width, floor.width), Math.min(area.height, floor.height)];
  const [x, y] = [clamp(area.x, 0, floor.width - width), clamp(area.y, 0, floor.height - height)];
  return { floor: area.floor, x, y, width, height };
}
