// Drawing with the keys: the cursor stands in for the pointer.
import { COMPASS, type Heading, turned } from '../../../maze/heading.ts';
import { type Cell, neighbour } from '../../../maze/pose.ts';
import { middleOf } from '../edits/area.ts';
import { isSingle } from '../edits/brushes.ts';
import { isOnEdges } from '../edits/stroke.ts';
import type { Desk } from './desk.ts';
import type { Hand } from './hand.ts';

/** Far enough from the middle of the cell to count as pressing the side that the cursor faces. */
const REACH = 0.35;

function pointAhead({ cursor }: Desk): Cell {
  const { x, y } = middleOf(cursor);
  const { dx, dy } = COMPASS[cursor.heading];
  return { x: x + dx * REACH, y: y + dy * REACH };
}

export function putPenDown(desk: Desk, hand: Hand): void {
  const { tool, brush, floor, cursor } = desk;
  const points = [pointAhead(desk)];
  // The cursor walks through cells and not along the lines between them, so it can only draw a wall straight.
  const isRuled = tool === 'draw' && isOnEdges(floor, { floor: cursor.floor, tool, brush, points });
  hand.press(points[0], brush, isRuled ? 'line' : tool);
}

/** One press does it all, unless the tool needs two corners. */
export function strike(desk: Desk, hand: Hand): void {
  const { tool, brush, errand } = desk;
  const isShape =
    tool === 'room' || tool === 'select' || (['line', 'rectangle'].includes(tool) && !isSingle(brush));
  const isBeginning = !hand.gesture;
  if (isBeginning) putPenDown(desk, hand);
  if (!isBeginning || !isShape || errand) hand.release('keys');
}

/** While the pen is down the cursor keeps its heading, and so the side that it draws on. */
export function stepCursor(desk: Desk, hand: Hand, way: Heading, turns = true, distance = 1): void {
  hand.hoverOver(undefined);
  desk.moveTo(neighbour(desk.cursor, way, distance), turns && !hand.gesture ? way : undefined);
  hand.drag(pointAhead(desk));
}

export function turnCursor(desk: Desk, quarters: number): void {
  desk.moveTo(desk.cursor, turned(desk.cursor.heading, quarters));
}
