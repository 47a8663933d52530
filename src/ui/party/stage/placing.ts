import type { Cell } from '../../../maze/pose.ts';
import type { Figure } from '../../../sight/figures/parts.ts';
import { arrowFigure } from '../../../sight/party/guides.ts';
import type { Actor } from '../../../sight/scene.ts';

export function middleOf({ x, y }: Cell): Cell {
  return { x: x + 0.5, y: y + 0.5 };
}

export function standingIn(cell: Cell, figure: Figure): Actor {
  return { ...middleOf(cell), angle: 0, figure };
}

/** Stands at one point and faces another. The figure is made for the distance between them. */
export function reaching(from: Cell, to: Cell, figureFor: (length: number) => Figure): Actor {
  const [east, north] = [to.x - from.x, from.y - to.y];
  return { x: from.x, y: from.y, angle: Math.atan2(east, north), figure: figureFor(Math.hypot(east, north)) };
}

export function arrowBetween(from: Cell, to: Cell): Actor {
  return reaching(middleOf(from), middleOf(to), arrowFigure);
}
