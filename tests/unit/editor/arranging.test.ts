import { expect, test } from 'vitest';
import { addFloor, dropFloor, shiftFloor } from '../../../src/ui/editor/desk/floors.ts';
import { beginPaste, copy, cut } from '../../../src/ui/editor/desk/selection.ts';
import { reshapeFloor } from '../../../src/ui/editor/edits/floors.ts';
import { draw } from '../../support/draw.ts';
import { deskWith } from './desk.ts';

const to = (kind, floor, x, y) => ({ kind, to: { floor, x, y } });
const twoFloors = () =>
  deskWith(draw(['>.s', 'u.G'], { s: to('stairs', 1, 0, 0), u: to('stairs', 0, 2, 0) }));

test('a moved area takes its goal along, and what led into it still does', () => {
  const { desk, take, drag, rows } = deskWith(draw('>t.G##', { t: to('teleporter', 0, 2, 0) }));
  take('select');
  drag([2, 0], [3, 0]);
  drag([2, 0], [40, 0]);
  expect(rows()).toEqual(['..##..']);
  expect(desk.dungeon.goals).toEqual([{ floor: 0, x: 5, y: 0 }]);
  expect(desk.floor.featureAt(1, 0).to).toEqual({ floor: 0, x: 4, y: 0 });
});

test('a pasted teleporter leads within the copy', () => {
  const { desk, take, drag } = deskWith(draw('>t.###', { t: to('teleporter', 0, 2, 0) }));
  take('select');
  drag([1, 0], [2, 0]);
  copy(desk);
  beginPaste(desk);
  drag([4, 0]);
  expect(desk.floor.features().map(({ x, feature }) => [x, feature.to.x])).toEqual([
    [1, 2],
    [4, 5],
  ]);
});

test('what is cut from one dungeon can be pasted into another', () => {
  const from = deskWith(draw('>~G'));
  from.take('select');
  from.drag([1, 0], [2, 0]);
  cut(from.desk);
  const into = deskWith(draw('##<'));
  beginPaste(into.desk);
  into.drag([0, 0]);
  expect([from.rows(), into.rows(), into.desk.dungeon.goals]).toEqual([
    ['.##'],
    ['~..'],
    [{ floor: 0, x: 1, y: 0 }],
  ]);
});

test('stairs, the start and the goal follow their floors when one is added or moved', () => {
  const { desk } = twoFloors();
  addFloor(desk);
  desk.moveTo({ floor: 0, x: 0, y: 0 });
  shiftFloor(desk, 1);
  const { start, goals, floors } = desk.dungeon;
  expect([
    start.floor,
    goals[0].floor,
    floors[1].featureAt(2, 0).to.floor,
    floors[2].featureAt(0, 0).to.floor,
  ]).toEqual([1, 2, 2, 1]);
});

test('stairs to a removed floor lead nowhere, and the last floor stays', () => {
  const { desk } = twoFloors();
  desk.moveTo({ floor: 1, x: 0, y: 0 });
  dropFloor(desk);
  dropFloor(desk);
  expect(desk.dungeon.floors).toHaveLength(1);
  expect(desk.floor.featureAt(2, 0).to).toEqual({ floor: 0, x: 2, y: 0 });
});

test('a floor that grows to the left carries its places with it', () => {
  const { desk, rows } = twoFloors();
  desk.commit(reshapeFloor(desk.dungeon, 1, { width: 5, height: 2, walls: 'block', offset: { x: 2, y: 0 } }));
  expect(rows(1)).toEqual(['##...', '#####']);
  expect([desk.dungeon.goals[0].x, desk.floor.featureAt(2, 0).to.x]).toEqual([4, 2]);
});

test('undo turns to the floor that it changes', () => {
  const { desk, take, drag } = twoFloors();
  take('draw', 'pit');
  drag([1, 0]);
  desk.moveTo({ floor: 1, x: 0, y: 0 });
  desk.travel('undo');
  expect(desk.cursor.floor).toBe(0);
});

test('the letters of a title are undone together', () => {
  const { desk } = twoFloors();
  for (const title of ['D', 'De', 'Den']) desk.commit({ ...desk.dungeon, title }, 'title');
  desk.travel('undo');
  expect([desk.dungeon.title, desk.history.canUndo]).toEqual([undefined, false]);
});
