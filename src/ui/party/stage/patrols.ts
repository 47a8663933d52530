// Where a patrol looks.
import type { Game } from '../../../game/game.ts';
import { laneFrom } from '../../../game/ground.ts';
import { facing, type Pose } from '../../../maze/pose.ts';
import { NOTICE } from '../../../rules/party/content/balance.ts';
import { viewOf } from '../view.ts';

/** Each patrol that the party sees or hears, and the cells in which it would notice them. */
export function gazesOf(game: Game): { from: Pose; cells: Pose[] }[] {
  return viewOf(game)
    .monsters.filter(({ stance }) => stance === 'patrol')
    .map(({ at, heading }) => {
      const from = facing(at, heading);
      return { from, cells: laneFrom(game, from, NOTICE.patrol).map((cell) => facing(cell, heading)) };
    });
}
