// The full-screen map: what has been seen, floor by floor, with notes and walking to a cell.

import { MAX_NOTE_LENGTH } from '../../game/explored-map.ts';
import type { Game } from '../../game/game.ts';
import type { Floor } from '../../maze/floor.ts';
import { COMPASS, type Heading } from '../../maze/heading.ts';
import { type Cell, type Place, placeOf, samePlace } from '../../maze/pose.ts';
import { automapWindow, paintAutomap } from '../../render/map/automap.ts';
import { runChart } from '../../render/map/chart.ts';
import { lineColours } from '../../render/map/colours.ts';
import { cellAt, dragged, type MapWindow } from '../../render/map/window.ts';
import { paletteFor } from '../../sight/palette.ts';
import { clamp } from '../../sight/space.ts';
import { currentDevice, deviceChanged } from '../input/device.ts';
import { button, el, isShortcut } from '../kit/dom.ts';
import type { Screen, Screens } from '../kit/screens.ts';
import { commonText } from '../kit/texts/index.ts';
import type { Autopilot } from '../run/autopilot.ts';
import { commandFor } from '../run/bindings.ts';
import { DEFAULT_BINDINGS } from '../run/commands.ts';
import type { Session } from '../run/session.ts';
import type { SettingsStore } from '../run/settings.ts';
import { text } from '../run/texts/index.ts';
import { captionOf, refusalOf } from './captions.ts';
import { listenToTaps } from './taps.ts';
import { mapsText } from './texts/index.ts';

import './automap.css';

const WAYS: Readonly<Record<string, Heading>> = { forward: 'N', turnRight: 'E', back: 'S', turnLeft: 'W' };

const FLOOR_STEPS: Readonly<Record<string, number>> = { PageUp: -1, PageDown: 1 };

interface AutomapNeeds {
  readonly session: Session;
  readonly screens: Screens;
  readonly settings: SettingsStore;
  readonly autopilot: Autopilot;
}

export function showAutomap(needs: AutomapNeeds): void {
  if (!needs.screens.isOpen) needs.screens.open(() => new Automap(needs).screen);
}

class Automap {
  readonly screen: Screen;
  private readonly needs: AutomapNeeds;
  private readonly game: Game;
  private readonly canvas: HTMLCanvasElement;
  private readonly caption = el('p', { class: 'caption', 'aria-live': 'polite' });
  private readonly note: HTMLInputElement;
  private readonly tabs: Map<number, HTMLButtonElement>;
  private cursor: Place;
  private window: MapWindow | undefined;

  constructor(needs: AutomapNeeds) {
    this.needs = needs;
    this.game = needs.session.game;
    this.cursor = placeOf(this.game.believedPose);
    this.canvas = el('canvas', {
      tabindex: 0,
      role: 'application',
      'aria-label': mapsText.hints.keyboard,
      'data-first': true,
      onkeydown: (event: KeyboardEvent) => this.onKey(event),
    });
    listenToTaps(
      this.canvas,
      (pixel) => this.onTap(pixel),
      (by) => this.onDrag(by),
    );
    this.note = el('input', {
      type: 'text',
      maxlength: MAX_NOTE_LENGTH,
      'aria-label': mapsText.note,
      placeholder: mapsText.notePlaceholder,
      oninput: () => this.pinNote(),
      onkeydown: (event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && this.canvas.focus(),
    });
    const floors = [...this.game.map.floorsEntered].sort((a, b) => a - b);
    const tab = (floor: number): HTMLButtonElement =>
      button(String(floor + 1), () => this.moveTo({ ...this.cursor, floor }), {
        'aria-label': text.play.floor(floor + 1),
      });
    this.tabs = new Map(floors.map((floor) => [floor, tab(floor)]));
    const observer = new ResizeObserver(() => this.moveTo(this.cursor));
    observer.observe(this.canvas);
    const hint = el('p', { class: 'aside' });
    const nameControls = (): void => {
      hint.textContent = mapsText.hints[currentDevice()];
    };
    const stopNaming = deviceChanged.listen(nameControls);
    nameControls();
    const buttons = [
      button(mapsText.walk, () => this.walk()),
      button(commonText.back, () => needs.screens.close()),
    ];
    this.screen = {
      name: 'automap',
      title: text.play.commands.map,
      isFullScreen: true,
      content: [
        el('div', { class: 'tabs' }, ...this.tabs.values()),
        this.canvas,
        el(
          'div',
          { class: 'footer' },
          this.caption,
          this.note,
          el('div', { class: 'buttons' }, ...buttons),
          hint,
        ),
      ],
      onClose() {
        observer.disconnect();
        stopNaming();
      },
    };
  }

  private onKey(event: KeyboardEvent): void {
    if (isShortcut(event)) return;
    // The arrows and Enter work here whatever they are bound to.
    const bindings = event.code.startsWith('Arrow') ? DEFAULT_BINDINGS : this.needs.settings.values.bindings;
    const way = WAYS[commandFor(bindings, event.code) ?? ''];
    if (event.key === 'Enter') this.walk();
    else if (way)
      this.moveTo({ ...this.cursor, x: this.cursor.x + COMPASS[way].dx, y: this.cursor.y + COMPASS[way].dy });
    else if (event.code in FLOOR_STEPS) this.turnFloor(FLOOR_STEPS[event.code]);
    else return;
    event.preventDefault();
  }

  private turnFloor(step: number): void {
    const floors = [...this.tabs.keys()];
    const floor = floors[floors.indexOf(this.cursor.floor) + step] ?? this.cursor.floor;
    this.moveTo({ ...this.cursor, floor });
  }

  /** A tap never moves the map, so a second one on the same spot means the same cell. */
  private onTap(pixel: Cell): void {
    const cell = this.window && cellAt(this.window, pixel);
    if (!cell || !this.floor.contains(cell.x, cell.y)) return;
    const place = { floor: this.cursor.floor, ...cell };
    if (samePlace(place, this.cursor)) this.walk();
    else this.pick(place);
  }

  private onDrag(by: Cell): void {
    this.window &&= dragged(this.window, by, this.floor);
    this.paint();
  }

  private get floor(): Floor {
    return this.game.dungeon.floors[this.cursor.floor];
  }

  /** Brings the cursor into view too. */
  private moveTo({ floor, x, y }: Place): void {
    const { width, height } = this.game.dungeon.floors[floor];
    const place = { floor, x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    const screen = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    this.window = automapWindow(
      this.game,
      place,
      screen,
      floor === this.cursor.floor ? this.window : undefined,
    );
    this.pick(place);
  }

  private pick(place: Place): void {
    this.cursor = place;
    this.note.value = this.game.map.noteAt(place) ?? '';
    this.caption.textContent = captionOf(this.needs, place);
    for (const [number, tab] of this.tabs) tab.ariaPressed = String(number === place.floor);
    this.paint();
  }

  private pinNote(): void {
    this.needs.session.setNote(this.cursor, this.note.value);
    this.paint();
  }

  private walk(): void {
    const { session, screens, autopilot } = this.needs;
    if (!session.isSteerable || !this.game.walkTo(this.cursor)) {
      this.caption.textContent = refusalOf(this.game, this.cursor);
      return;
    }
    screens.close();
    autopilot.walkTo(this.cursor);
  }

  private paint(): void {
    const { game, cursor, window } = this;
    const { theme } = this.floor;
    const chart = { ...runChart(game, cursor.floor, true), routeAt: this.needs.session.guide?.routeAt };
    const { settings, session } = this.needs;
    const colours = lineColours(paletteFor(settings.values.palette, theme, session.presentation.walls));
    if (window) paintAutomap(this.canvas, { game, chart, colours, cursor, window });
  }
}
