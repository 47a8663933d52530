import { COMPASS } from '../../maze/heading.ts';
import type { Cell } from '../../maze/pose.ts';
import { type Camera, eyeOfCamera } from '../camera.ts';
import { HALF_WIDTH as HALF_DOORWAY } from '../figures/doors.ts';
import { occludersOf } from '../occluders.ts';
import type { Scene } from '../scene.ts';
import { sweep } from '../sweep.ts';

/** In cells. A claw or a weapon may reach farther, but a monster is not known by that alone. */
const HALF_BODY = 0.15;
/** A field of view so narrow that it is one ray. */
const RAY = 1e-6;

/** Whether walls, door frames or darkness hide the body of a figure that stands at this point. */
export function isConcealed(scene: Scene, camera: Camera, point: Cell): boolean {
  const eye = eyeOfCamera(camera);
  const [east, north] = [point.x - eye.x, eye.y - point.y];
  const [bearing, distance] = [Math.atan2(east, north), Math.hypot(east, north)];
  return ![0, -HALF_BODY, HALF_BODY].some((aside) =>
    rayReaches(scene, eye, bearing + Math.atan2(aside, distance), point),
  );
}

function rayReaches(scene: Scene, eye: Cell, angle: number, point: Cell): boolean {
  const { dungeon, floor } = scene;
  const [east, south] = [Math.sin(angle), -Math.cos(angle)];
  const occluders = occludersOf(dungeon.floors[floor], (x, y, side) => {
    const { dx, dy } = COMPASS[side];
    const offCentre = (x + (1 + dx) / 2 - eye.x) * south - (y + (1 + dy) / 2 - eye.y) * east;
    const clearsFrame = Math.abs(offCentre) < HALF_DOORWAY * Math.abs(dx * east + dy * south);
    return clearsFrame && (scene.doorLook?.({ floor, x, y }, side).opening ?? 0) > 0;
  });
  let isReached = false;
  sweep(occluders, { ...eye, angle, fov: RAY }, Math.hypot(point.x - eye.x, point.y - eye.y), {
    wall: () => {},
    cell: (x, y) => {
      isReached ||= x === Math.floor(point.x) && y === Math.floor(point.y);
    },
  });
  return isReached;
}
