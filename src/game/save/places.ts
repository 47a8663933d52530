import { type Dungeon, isOpenPlace } from '../../maze/dungeon.ts';
import { HEADINGS } from '../../maze/heading.ts';
import type { Place, Pose } from '../../maze/pose.ts';
import { between, count, oneOf, record, type Shape, where } from './shapes.ts';

export const heading = oneOf(HEADINGS);

interface PlaceShapes {
  readonly floor: Shape<number>;
  /** Any cell of the dungeon, rock included. */
  readonly place: Shape<Place>;
  /** On open ground. */
  readonly pose: Shape<Pose>;
}

export function placesIn(dungeon: Dungeon): PlaceShapes {
  const fields = { floor: between(0, dungeon.floors.length - 1), x: count, y: count };
  return {
    floor: fields.floor,
    place: where(record<Place>(fields), ({ floor, x, y }) => dungeon.floors[floor].contains(x, y)),
    pose: where(record<Pose>({ ...fields, heading }), (pose) => isOpenPlace(dungeon, pose)),
  };
}
