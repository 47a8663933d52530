// What a press and a drag on the map would do, for each tool and errand.
import type { Dungeon } from '../../../maze/dungeon.ts';
import type { Cell, Place } from '../../../maze/pose.ts';
import { clamp } from '../../../sight/space.ts';
import { type Area, areaBetween, cellUnder, isIn, nearestCell } from '../edits/area.ts';
import { type Brush, isSingle } from '../edits/brushes.ts';
import { aim } from '../edits/placing.ts';
import { applyStroke } from '../edits/stroke.ts';
import { moveArea, paste } from '../edits/transplant.ts';
import type { Desk, Errand, Tool } from './desk.ts';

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

export function outcomeOf(desk: Desk, { tool, brush, points }: Gesture): Outcome {
  const { dungeon, selection, errand } = desk;
  const { floor } = desk.cursor;
  const [first, last] = [points[0], points[points.length - 1]];
  if (errand) return runErrand(desk, errand, { floor, ...nearestCell(desk.floor, last) });
  if (tool === 'point') return { dungeon };
  const extent = areaBetween(floor, desk.floor, first, last);
  if (tool !== 'select') {
    const isBox = tool === 'room' || (tool === 'rectangle' && !isSingle(brush));
    return { dungeon: applyStroke(dungeon, { floor, tool, brush, points }), ...(isBox && { extent }) };
  }
  const [from, to] = [cellUnder(first), cellUnder(last)];
  if (!selection || !isIn(selection, { floor, ...from })) return { dungeon, selection: extent, extent };
  const moved = keptOnFloor(desk, {
    ...selection,
    x: selection.x + to.x - from.x,
    y: selection.y + to.y - from.y,
  });
  return { dungeon: moveArea(dungeon, selection, moved), selection: moved };
}

function runErrand(desk: Desk, errand: Errand, place: Place): Outcome {
  if ('aim' in errand) return { dungeon: aim(desk.dungeon, errand.aim, place) };
  const selection = keptOnFloor(desk, { ...errand.paste.area, ...place });
  return { dungeon: paste(desk.dungeon, errand.paste, selection), selection };
}

/** Shifts an area back from the edge, so that nothing falls off. One that is larger than the floor is cut. */
function keptOnFloor({ floor }: Desk, area: Area): Area {
  const [width, height] = [Math.min(area.width, floor.width), Math.min(area.height, floor.height)];
  const [x, y] = [clamp(area.x, 0, floor.width - width), clamp(area.y, 0, floor.height - height)];
  return { floor: area.floor, x, y, width, height };
}
