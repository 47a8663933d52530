import type { Game } from '../../../game/game.ts';
import { isHazard } from '../../../game/ground.ts';
import type { Command } from '../../run/commands.ts';
import { viewOf } from '../view.ts';
import { isMarked } from '../words/monsters.ts';

const STEPS = ['strafeLeft', 'strafeRight', 'back', 'forward'] as const;

/** The steps that lead off the marked cells, by no pit, stairs, teleporter or secret door. */
export function dodgesIn(game: Game): Command[] {
  const view = viewOf(game);
  return STEPS.filter((step) => {
    const events = game.clone().act(step);
    const moved = events.find((event) => event.type === 'moved');
    const isSecret = events.some(({ type }) => type === 'foundSecret');
    return moved && !isSecret && !isHazard(game, moved.to) && !isMarked(view, moved.to);
  });
}
