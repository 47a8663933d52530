// What the picture and the minimap show beside the lane, in words.
import { BEARINGS } from '../../../game/events.ts';
import type { Game } from '../../../game/game.ts';
import { HEADINGS, turned } from '../../../maze/heading.ts';
import { neighbour, type Place } from '../../../maze/pose.ts';
import { hudText } from '../../hud/texts/index.ts';
import { featureName } from '../../run/names.ts';
import { text } from '../../run/texts/index.ts';
import { featureName as ownFeatureName } from '../lore/features.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';
import { isMarked, waysTo } from './monsters.ts';
import { eventText as say } from './texts/index.ts';

/** Of the lesser things. The ways on, keys and vaults are all told. */
const MOST_THINGS = 5;

interface Thing {
  readonly name: string;
  readonly at: Place;
  readonly isVital?: boolean;
}

/** The marked cells that one step would lead onto. */
export function marksInWords(game: Game): string[] {
  const { pose } = game;
  const view = viewOf(game);
  const marked = BEARINGS.filter((_, quarters) =>
    isMarked(view, neighbour(pose, turned(pose.heading, quarters))),
  );
  return marked.length > 0
    ? [say.marked(partyText.list(marked.map((way) => text.things.bearings[way])))]
    : [];
}

/** What the party knows of on this floor and may want to walk to or round, the nearest first. */
export function thingsInWords(game: Game): string[] {
  const { pose, dungeon } = game;
  const { width, height } = dungeon.floors[pose.floor];
  const places = Array.from({ length: width * height }, (_, index) => ({
    floor: pose.floor,
    x: index % width,
    y: Math.floor(index / width),
  }));
  const stepsTo = ({ at }: Thing): number => Math.abs(at.x - pose.x) + Math.abs(at.y - pose.y);
  const props = viewOf(game).props.map(({ kind, at }): Thing => ({ name: say.props[kind], at }));
  let lesser = 0;
  return [...props, ...places.flatMap((place) => thingsAt(game, place))]
    .filter((thing) => stepsTo(thing) > 0)
    .sort((a, b) => stepsTo(a) - stepsTo(b))
    .filter(({ isVital }) => isVital || lesser++ < MOST_THINGS)
    .map(({ name, at }) => hudText.sentence(partyText.list([name, ...waysTo(at, pose)])));
}

/** A door that the party has not been through is told by the cell behind it. */
function thingsAt(game: Game, at: Place): Thing[] {
  const known = game.knownAt(at);
  if (!known) return [];
  const doors = HEADINGS.flatMap((heading): Thing | [] => {
    const side = known.sides[heading];
    const beyond = neighbour(at, heading);
    if (typeof side !== 'object' || game.knownAt(beyond)) return [];
    return {
      name: side.kind === 'locked' ? text.things.locks[side.key] : say.newDoor,
      at: beyond,
      isVital: true,
    };
  });
  if (known.goal) return [...doors, { name: say.goal, at, isVital: true }];
  const feature = known.feature && game.featureAt(at);
  if (!feature || feature.kind === 'message') return doors;
  const name = ownFeatureName(feature) ?? featureName(feature, at.floor);
  return [...doors, { name, at, isVital: ['stairs', 'key', 'vault', 'camp'].includes(feature.kind) }];
}
