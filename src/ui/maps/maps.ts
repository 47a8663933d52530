import type { GameEvent } from '../../game/events.ts';
import { watchSize } from '../../render/canvas.ts';
import { type Chart, runChart } from '../../render/map/chart.ts';
import { lineColours, type MapColours, paperColours } from '../../render/map/colours.ts';
import { NOTE_ICON } from '../../render/map/icons.ts';
import { paintMinimap } from '../../render/map/minimap.ts';
import { TopDownView } from '../../render/map/top-down.ts';
import { type Palette, paletteFor } from '../../sight/palette.ts';
import { clamp } from '../../sight/space.ts';
import { stanceOf } from '../../sight/viewpoint.ts';
import { byId } from '../kit/dom.ts';
import type { Session } from '../run/session.ts';
import type { SettingsStore } from '../run/settings.ts';
import type { NumberField } from '../run/settings-schema.ts';
import { FIELDS } from '../run/settings-schema.ts';
import { text } from '../run/texts/index.ts';
import type { Shot } from '../stage/beats.ts';

/** Decides what the minimap and the top-down view may show of the run. */
export class Maps {
  private readonly session: Session;
  private readonly settings: SettingsStore;
  private readonly minimap = byId<HTMLCanvasElement>('minimap');
  private readonly topDown = new TopDownView(byId('map'));

  /** `redraw` asks for a frame, in which `draw` will be called. */
  constructor(session: Session, settings: SettingsStore, redraw: () => void) {
    this.session = session;
    this.settings = settings;
    const reset = (): void => {
      this.topDown.reset();
      redraw();
    };
    for (const signal of [session.started, session.changed, settings.changed]) signal.listen(reset);
    session.acted.listen((events) => this.touch(events));
    watchSize(byId('map'), reset);
    void document.fonts.ready.then(reset);
  }

  draw(shot: Shot): void {
    if (this.session.view === 'top-down') this.drawTopDown(shot);
    else if (this.settings.values.showMinimap) this.drawMinimap(shot);
  }

  zoom(factor: number): void {
    const { session, settings } = this;
    if (session.view !== 'top-down') return;
    const { mapCamera, windowCells, cellSize } = settings.values;
    const scaled = (value: number, by: number, { min, max }: NumberField): number =>
      clamp(by > 1 ? Math.ceil(value * by) : Math.floor(value * by), min, max);
    if (mapCamera === 'window')
      settings.setTemporary({ windowCells: scaled(windowCells, 1 / factor, FIELDS.windowCells) });
    else
      settings.setTemporary({
        mapCamera: 'scroll',
        cellSize: scaled(this.topDown.cellSize ?? cellSize, factor, FIELDS.cellSize),
      });
  }

  /** Notes where an action may have changed the top-down view. */
  private touch(events: readonly GameEvent[]): void {
    const { session, settings } = this;
    if (events.some(({ type }) => type === 'carried')) this.topDown.reset();
    else this.topDown.touch(session.game.pose, settings.values.fog ? session.game.light + 1 : 1);
  }

  private drawTopDown({ floor, stance }: Shot): void {
    const { session, settings } = this;
    const { fog, mapCamera: camera, cellSize, windowCells } = settings.values;
    const chart = this.chartOf(floor, fog && session.mode.isCasual === true);
    this.topDown.draw({ chart, colours: this.topDownColours(floor), stance, camera, cellSize, windowCells });
  }

  private drawMinimap({ floor, stance }: Shot): void {
    const { game, mode, presentation } = this.session;
    const { minimapFog, minimapCells, minimapUp } = this.settings.values;
    const marks = [
      ...game.map.notes.map((note) => ({ ...note, icon: NOTE_ICON })),
      ...(presentation.marks?.(game) ?? []),
    ];
    paintMinimap(this.minimap, {
      chart: this.chartOf(floor, minimapFog || !mode.isCasual),
      colours: lineColours(this.paletteOf(floor)),
      stance: game.isAstray ? stanceOf(game.believedPose) : stance,
      cells: minimapCells,
      isForwardUp: minimapUp === 'forward',
      marks: marks.filter((mark) => mark.floor === floor),
      north: text.things.headingLetters.N,
    });
  }

  private chartOf(floor: number, hasFog: boolean): Chart {
    const { game, guide } = this.session;
    return { ...runChart(game, floor, hasFog), routeAt: guide?.routeAt };
  }

  private paletteOf(floor: number): Palette {
    const { game, presentation } = this.session;
    return paletteFor(this.settings.values.palette, game.dungeon.floors[floor].theme, presentation.walls);
  }

  private topDownColours(floor: number): MapColours {
    const { values } = this.settings;
    if (values.mapPalette === 'lines') return lineColours(this.paletteOf(floor));
    return paperColours(this.paletteOf(floor), {
      path: values.paperPath,
      wall: values.paperWall,
      start: values.paperStart,
      goal: values.paperGoal,
      player: values.paperPlayer,
      route: values.paperRoute,
    });
  }
}
