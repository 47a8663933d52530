import { Game } from '../../game/game.ts';
import { generateMaze } from '../../generate/maze.ts';
import { type Action, GO_TOWARD } from '../../maze/action.ts';
import { turned } from '../../maze/heading.ts';
import { prefersReducedMotion } from '../dom.ts';
import { type Plan, randomSeed } from '../plan/plan.ts';
import type { Shell } from '../shell.ts';

export const DEMO_DEPTH = 7;
export const DEMO_SLOWNESS = 5;

/** Wanders a maze with no goal, to keep the corridor alive behind the title. */
export function startDemo({ launcher, autopilot, settings, screens }: Shell): void {
  const recipe = { seed: randomSeed(), loops: 1 };
  const plan: Plan = { mode: 'explore', view: 'first-person', source: 'generated', recipe };
  const dungeon = { ...generateMaze(recipe), goals: [] };
  const game = new Game(dungeon);
  launcher.enter({ plan, game, role: 'demo' });
  if (prefersReducedMotion() || settings.values.instantMoves) return;
  const wander = (): Action | undefined => {
    const { x, y, heading } = game.pose;
    const hand = Math.random() < 0.5 ? 1 : -1;
    const ways = [0, hand, -hand, 2].map((quarters) => turned(heading, quarters));
    const way = ways.find((toward) => dungeon.floors[0].sideAt(x, y, toward) === 'open');
    return way && GO_TOWARD[way];
  };
  // It rests while another screen covers the title.
  const stopListening = screens.changed.listen(() => {
    if (!screens.isOpen) stopListening();
    else if (screens.topName === 'title') autopilot.drive(wander, DEMO_SLOWNESS);
  });
}
