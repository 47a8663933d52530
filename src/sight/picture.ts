import { DIRECTIONS, type Heading } from '../maze/heading.ts';
import type { Place } from '../maze/pose.ts';
import { type Camera, eyeOfCamera } from './camera.ts';
import { drawContents } from './contents.ts';
import type { DoorLook } from './figures/doors.ts';
import { EVERYTHING, laneOf } from './lane.ts';
import { occludersOf } from './occluders.ts';
import type { Scene } from './scene.ts';
import { type Line, Sketch } from './sketch.ts';
import { sweep } from './sweep.ts';
import { fadedRange } from './viewpoint.ts';
import { drawDoors, drawFacing, drawMasonry, drawThreshold } from './walls.ts';

const SHUT: DoorLook = { opening: 0, isSolved: false };

/** The first-person picture as plain lines, with every hidden line removed. The page and SVG both draw these. */
export function pictureOf(scene: Scene, camera: Camera): Line[] {
  const floor = scene.dungeon.floors[scene.floor];
  const lookOf = (x: number, y: number, side: Heading): DoorLook =>
    scene.doorLook?.({ floor: scene.floor, x, y }, side) ?? SHUT;
  const occluders = occludersOf(floor, (x, y, side) => lookOf(x, y, side).opening > 0);
  const eye = eyeOfCamera(camera);
  const selection = camera.style === 'corridor' ? laneOf(occluders, eye, camera.depth) : EVERYTHING;
  const sketch = new Sketch(camera);
  const cells = new Map<number, Place>();
  const dressed = new Set<number>();
  const indexOf = (x: number, y: number): number => Math.floor(y) * floor.width + Math.floor(x);

  sweep(occluders, eye, fadedRange(camera.depth), {
    cell: (x, y) => cells.set(indexOf(x, y), { floor: scene.floor, x, y }),
    wall: (span, x, y, side) => {
      sketch.addWallShadow(span);
      const isDoorway =
        typeof floor.sideAt(x, y, side.heading) === 'object' && lookOf(x, y, side.heading).opening > 0;
      if (isDoorway || !selection.hasSide({ x, y }, side.heading)) return;
      drawFacing(sketch, floor, { x, y, side, span });
      // A wall may be seen in several spans.
      const id = indexOf(x, y) * 16 + side.bit;
      if (!dressed.has(id)) drawMasonry(sketch, floor, { x, y }, side);
      dressed.add(id);
    },
  });

  for (const cell of cells.values()) {
    drawDoors(
      sketch,
      floor,
      cell,
      eye,
      (side) => selection.hasSide(cell, side) && lookOf(cell.x, cell.y, side),
    );
    if (!selection.hasCell(cell)) continue;
    drawContents(sketch, scene, cell, camera.stance);
    for (const side of DIRECTIONS) {
      const beyond = cells.get(indexOf(cell.x + side.dx, cell.y + side.dy));
      const isDrawnFromBeyond = beyond && selection.hasCell(beyond) && side.dx + side.dy < 0;
      if (floor.exitsAt(cell.x, cell.y) & side.bit && !isDrawnFromBeyond) drawThreshold(sketch, cell, side);
    }
  }

  for (const actor of scene.actors ?? []) {
    // In mid-step it stands in two cells, and shows if either does.
    const underfoot = [-0.45, 0.45].map((reach) => cells.get(indexOf(actor.x + reach, actor.y + reach)));
    if (underfoot.some((cell) => cell && selection.hasCell(cell))) {
      sketch.addFigure(actor.figure, actor);
    }
  }
  return sketch.visibleLines();
}
