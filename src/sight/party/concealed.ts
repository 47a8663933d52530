import type { Cell } from '../../maze/pose.ts';
import { type Camera, eyeOfCamera } from '../camera.ts';
import { occludersOf } from '../occluders.ts';
import type { Scene } from '../scene.ts';
import { sweep } from '../sweep.ts';

/** In cells. A claw or a weapon may reach farther, but a monster is not known by that alone. */
const HALF_BODY = 0.2;

/** Whether walls or darkness hide the body of a figure that stands at this point. */
export function isConcealed(scene: Scene, camera: Camera, point: Cell): boolean {
  const { dungeon, floor } = scene;
  const occluders = occludersOf(
    dungeon.floors[floor],
    (x, y, side) => (scene.doorLook?.({ floor, x, y }, side).opening ?? 0) > 0,
  );
  const eye = eyeOfCamera(camera);
  const [east, north] = [point.x - eye.x, eye.y - point.y];
  const distance = Math.hypot(east, north);
  const gaze = { ...eye, angle: Math.atan2(east, north), fov: 2 * Math.atan2(HALF_BODY, distance) };
  let isReached = false;
  sweep(occluders, gaze, distance, {
    wall: () => {},
    cell: (x, y) => {
      isReached ||= x === Math.floor(point.x) && y === Math.floor(point.y);
    },
  });
  return !isReached;
}
