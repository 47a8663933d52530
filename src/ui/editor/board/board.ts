import type { Place } from '../../../maze/pose.ts';
import { freshContext, watchSize } from '../../../render/canvas.ts';
import { wholeChart } from '../../../render/map/chart.ts';
import { lineColours } from '../../../render/map/colours.ts';
import { paintMap } from '../../../render/map/paint.ts';
import { paletteFor } from '../../../sight/palette.ts';
import { el } from '../../dom.ts';
import { type Report, ROUTE_SIDES } from '../check/report.ts';
import { onceAFrame } from '../once-a-frame.ts';
import type { Workshop } from '../workshop.ts';
import { paintFindings } from './findings.ts';
import { paintArea, paintBrush, paintCursor, paintHeadings, paintLinks } from './overlays.ts';
import { paintGrid, paintRulers } from './paper.ts';
import { listenToPointers } from './pointers.ts';

/** From this many pixels a cell, the route is dimmed so as not to drown the symbols on it. */
const CLOSE_UP = 12;
const DIM_ROUTE = '#8a5419';

/** The map that is drawn on. Its `data-` attributes say where the floor lies in it. */
export function createBoard(workshop: Workshop): HTMLCanvasElement {
  const { hand, viewport } = workshop;
  const canvas = el('canvas', { role: 'application', tabindex: 0, 'data-first': true });
  const repaint = onceAFrame(() => canvas.clientWidth > 0 && paintBoard(canvas, workshop));
  hand.moved.listen(repaint);
  viewport.changed.listen(() => {
    const { left, top, cellSize } = viewport.window;
    Object.assign(canvas.dataset, { left, top, cellSize });
    repaint();
  });
  watchSize(canvas, () => {
    if (canvas.clientWidth > 0) viewport.resize({ width: canvas.clientWidth, height: canvas.clientHeight });
  });
  listenToPointers(workshop, canvas);
  return canvas;
}

function paintBoard(canvas: HTMLCanvasElement, workshop: Workshop): void {
  const { shell, desk, hand, viewport } = workshop;
  const { dungeon = desk.dungeon, selection, extent } = hand.outcome;
  const number = desk.cursor.floor;
  const floor = dungeon.floors[number];
  const colours = lineColours(paletteFor(shell.settings.values.palette, floor.theme));
  const sheet = { context: freshContext(canvas), window: viewport.window, colours };
  const report = reportToShow(workshop);
  const routeAt = ({ x, y }: Place): number =>
    (report?.marks[number][y * floor.width + x] ?? 0) & ROUTE_SIDES;

  const route = viewport.window.cellSize < CLOSE_UP ? colours.route : DIM_ROUTE;

  paintMap(sheet.context, { ...wholeChart(dungeon, number), routeAt }, sheet.window, { ...colours, route });
  paintGrid(sheet, floor);
  paintLinks(sheet, dungeon, number);
  paintHeadings(sheet, dungeon, number);
  if (report) paintFindings(sheet, report, number, floor);
  const area = extent ?? selection;
  if (area) paintArea(sheet, area, area === extent);
  if (hand.hover && !hand.gesture && !desk.errand) paintBrush(sheet, desk, hand.hover);
  paintCursor(sheet, desk);
  paintRulers(sheet, floor);
}

/** The last report stays up while the next is made, so that the route does not flicker, as long as it still fits. */
function reportToShow({
  desk: { checked, showsCheck, floor, cursor, dungeon },
}: Workshop): Report | undefined {
  if (!showsCheck || !checked || checked.report === 'failed' || checked.report.marks.length === 0)
    return undefined;
  const { floors } = checked.dungeon;
  const then = floors.length === dungeon.floors.length && floors[cursor.floor];
  return then && then.width === floor.width && then.height === floor.height ? checked.report : undefined;
}
