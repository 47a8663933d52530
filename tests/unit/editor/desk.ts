// Works a desk as a pointer would. A whole number is the middle of a cell, so 2.5 is the line between 2 and 3.
import { dungeonToJson } from '../../../src/formats/native.ts';
import { floorToRows } from '../../../src/formats/native-rows.ts';
import { Desk } from '../../../src/ui/editor/desk/desk.ts';
import { Hand } from '../../../src/ui/editor/desk/hand.ts';
import { BRUSHES } from '../../../src/ui/editor/edits/brushes.ts';
import { brushName } from '../../../src/ui/editor/symbols.ts';

export function deskWith(dungeon) {
  const desk = new Desk({ dungeon, rules: 'auto' });
  const hand = new Hand(desk);
  const drag = (...points) => {
    const [first, ...rest] = points.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }));
    hand.press(first);
    for (const point of rest) hand.drag(point);
    hand.release('pointer');
  };
  const take = (tool, brush?) => {
    if (brush) desk.takeBrush(BRUSHES.find((other) => brushName(other) === brush));
    desk.takeTool(tool);
  };
  return { desk, hand, drag, take, rows: (floor = 0) => floorToRows(desk.dungeon.floors[floor]) };
}

export function textOf(dungeon) {
  return JSON.stringify(dungeonToJson(dungeon));
}
