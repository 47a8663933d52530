import type { Dungeon } from '../../../maze/dungeon.ts';
import { blankLike, insertFloor, moveFloor, removeFloor } from '../edits/floors.ts';
import type { Desk } from './desk.ts';

function commitAndTurnTo(desk: Desk, dungeon: Dungeon, floor: number): void {
  desk.selection = undefined;
  desk.commit(dungeon);
  desk.moveTo({ ...desk.cursor, floor });
}

/** Under the cursor's floor. */
export function addFloor(desk: Desk): void {
  const floor = desk.cursor.floor + 1;
  commitAndTurnTo(desk, insertFloor(desk.dungeon, floor, blankLike(desk.floor)), floor);
}

export function shiftFloor(desk: Desk, step: number): void {
  const floor = desk.cursor.floor + step;
  if (desk.dungeon.floors[floor])
    commitAndTurnTo(desk, moveFloor(desk.dungeon, desk.cursor.floor, floor), floor);
}

export function dropFloor(desk: Desk): void {
  commitAndTurnTo(desk, removeFloor(desk.dungeon, desk.cursor.floor), desk.cursor.floor);
}
