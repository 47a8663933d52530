import type { Cell } from '../../maze/pose.ts';
import { clamp } from '../../sight/space.ts';
import type { Stance } from '../../sight/viewpoint.ts';
import { freshContext } from '../canvas.ts';
import type { Chart } from './chart.ts';
import type { MapColours } from './colours.ts';
import { type Icon, PLAYER_ICON } from './icons.ts';
import { centreOf, paintIcon, paintMap } from './paint.ts';
import { pixelOf, windowAround } from './window.ts';

export interface MapMark extends Cell {
  readonly icon: Icon;
  /** The map slides to show it, as far as it can without losing the player. */
  readonly isKeptInView?: boolean;
}

export interface MinimapView {
  readonly chart: Chart;
  readonly colours: MapColours;
  readonly stance: Stance;
  /** Cells along each side. */
  readonly cells: number;
  readonly isForwardUp: boolean;
  readonly marks: readonly MapMark[];
  /** The letter for north. */
  readonly north: string;
}

/** The cells round the player, with an arrow for the heading and north marked on the rim. */
export function paintMinimap(canvas: HTMLCanvasElement, view: MinimapView): void {
  const { chart, colours, stance, isForwardUp } = view;
  const side = canvas.clientWidth;
  if (side === 0) return;
  const context = freshContext(canvas);
  const cellSize = (side - 4) / view.cells;
  const turn = isForwardUp ? -stance.angle : 0;
  // A turned map must reach the corners.
  const reach = isForwardUp ? side * Math.SQRT2 : side;
  const window = windowAround(middleOf(view), { width: reach, height: reach }, cellSize);
  const onMap = (paint: () => void): void => {
    context.save();
    context.translate(side / 2, side / 2);
    context.rotate(turn);
    context.translate(-reach / 2, -reach / 2);
    paint();
    context.restore();
  };
  onMap(() => paintMap(context, chart, window, colours));
  // Before the marks, so that it hides no monster.
  paintNorth(context, view, turn);
  onMap(() => {
    for (const mark of view.marks) paintIcon(context, mark.icon, centreOf(window, mark), cellSize, colours);
    const arrow = { ...PLAYER_ICON, angle: stance.angle };
    paintIcon(context, arrow, pixelOf(window, stance), Math.max(cellSize * 0.9, 11), colours);
  });
}

function paintNorth(context: CanvasRenderingContext2D, { colours, north }: MinimapView, turn: number): void {
  const { canvas } = context;
  const side = canvas.clientWidth;
  const [x, y] = [side / 2 + Math.sin(turn) * (side / 2 - 8), side / 2 - Math.cos(turn) * (side / 2 - 8)];
  context.fillStyle = '#000';
  context.fillRect(x - 7, y - 8, 14, 16);
  context.fillStyle = colours.door;
  context.font = `700 12px ${getComputedStyle(canvas).fontFamily}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(north, x, y + 1);
}

function middleOf({ stance, marks, cells }: MinimapView): Cell {
  // A cell is left free beyond the mark.
  const span = Math.max(0, cells - 3) / 2;
  const slid = (axis: 'x' | 'y'): number => {
    let middle = stance[axis];
    for (const mark of marks)
      if (mark.isKeptInView) middle = clamp(middle, mark[axis] + 0.5 - span, mark[axis] + 0.5 + span);
    return clamp(middle, stance[axis] - span - 1, stance[axis] + span + 1);
  };
  return { x: slid('x'), y: slid('y') };
}
