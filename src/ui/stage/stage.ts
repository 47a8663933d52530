import type { GameEvent } from '../../game/events.ts';
import { hasRoom, watchSize } from '../../render/canvas.ts';
import { LineRenderer } from '../../render/line-renderer.ts';
import { lensFor } from '../../sight/camera.ts';
import { paletteFor } from '../../sight/palette.ts';
import { pictureOf } from '../../sight/picture.ts';
import type { Scene } from '../../sight/scene.ts';
import { byId, prefersReducedMotion } from '../kit/dom.ts';
import { notify, withdraw } from '../kit/notices.ts';
import { Signal } from '../kit/signal.ts';
import type { Frame } from '../run/mode-parts.ts';
import { DEMO_DEPTH, DEMO_SLOWNESS } from '../run/pace.ts';
import type { Session } from '../run/session.ts';
import type { SettingsStore } from '../run/settings.ts';
import { text } from '../run/texts/index.ts';
import { Animator } from './animator.ts';
import type { Shot } from './beats.ts';

import './stage.css';

/** The least that the first frame of a move advances, so that a key press always shows in the next frame. */
const FIRST_FRAME_MS = 10;
/** Cells a millisecond at which the light swells or shrinks. */
const LIGHT_SPEED = 0.012;

/** Draws the run, and only when something has changed. */
export class Stage {
  /** Carries the point of view of each frame, for the maps. */
  readonly drawn = new Signal<Shot>();
  readonly pictured = new Signal<Frame>();
  /** The picture has caught up with the game. */
  readonly settled = new Signal();
  private readonly session: Session;
  private readonly settings: SettingsStore;
  private readonly canvas = byId<HTMLCanvasElement>('view');
  /** Undefined without WebGL 2. */
  private readonly renderer: LineRenderer | undefined;
  private animator: Animator;
  private depth = 0;
  private lastFrame = 0;
  private isFramePending = false;

  constructor(session: Session, settings: SettingsStore) {
    this.session = session;
    this.settings = settings;
    this.animator = new Animator(session.game);
    try {
      this.renderer = new LineRenderer(this.canvas, () => this.redraw());
    } catch {
      this.renderer = undefined;
    }
    this.canvas.addEventListener('webglcontextlost', () => notify(text.menus.pictureLost, 'lasting'));
    this.canvas.addEventListener('webglcontextrestored', () => withdraw(text.menus.pictureLost));
    session.started.listen(() => {
      this.animator = new Animator(session.game, session.presentation.animation);
      this.depth = this.targetDepth;
      this.redraw();
    });
    session.acted.listen((events) => this.show(events));
    session.changed.listen(() => this.refresh());
    settings.changed.listen(() => {
      this.depth = this.targetDepth;
      this.redraw();
    });
    watchSize(this.canvas, () => this.redraw());
  }

  get hasWebGl(): boolean {
    return this.renderer !== undefined;
  }

  private get targetDepth(): number {
    const { game, run } = this.session;
    if (run.role === 'demo') return DEMO_DEPTH;
    // In a dark cell the walls within reach can just be made out.
    return game.dungeon.floors[game.pose.floor].isDark(game.pose.x, game.pose.y) ? 0.55 : game.light;
  }

  private show(events: readonly GameEvent[]): void {
    const { session, settings } = this;
    const inFirstPerson = settings.values.style === 'corridor' ? 'cut' : 'smooth';
    this.animator.add(events, session.view === 'top-down' ? 'flat' : inFirstPerson);
    this.redraw();
  }

  refresh(): void {
    this.animator.refresh();
    this.redraw();
  }

  redraw(): void {
    if (this.isFramePending) return;
    this.lastFrame = performance.now() - FIRST_FRAME_MS;
    this.requestFrame();
  }

  private requestFrame(): void {
    this.isFramePending = true;
    requestAnimationFrame(() => this.drawFrame());
  }

  private drawFrame(): void {
    const { session } = this;
    const now = performance.now();
    this.advance(now - this.lastFrame);
    this.lastFrame = now;
    this.isFramePending = false;
    const { shot, scene } = this.animator.moment();
    if (session.view === 'first-person')
      this.drawCorridor(shot, { ...scene, routeAt: session.guide?.routeAt });
    this.drawn.send(shot);
    if (this.animator.isBusy || this.depth !== this.targetDepth) this.requestFrame();
    else this.settled.send();
  }

  private advance(ms: number): void {
    const { session, settings } = this;
    if (settings.values.instantMoves || prefersReducedMotion()) {
      this.animator.finish();
      this.depth = this.targetDepth;
      return;
    }
    this.animator.advance(
      (ms * settings.values.animationSpeed) / (session.run.role === 'demo' ? DEMO_SLOWNESS : 1),
    );
    const gap = this.targetDepth - this.depth;
    this.depth =
      Math.abs(gap) <= ms * LIGHT_SPEED ? this.targetDepth : this.depth + Math.sign(gap) * ms * LIGHT_SPEED;
  }

  private drawCorridor({ stance, lift, brightness, floor }: Shot, scene: Scene): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (!this.renderer || !hasRoom(this.canvas)) return;
    const { fov, style, palette, lineWidth, glow } = this.settings.values;
    const { depth } = this;
    const camera = { stance, lift, depth, style, lens: lensFor(clientWidth / clientHeight, fov) };
    const lines = pictureOf(scene, camera);
    const colours = paletteFor(palette, scene.dungeon.floors[floor].theme, this.session.presentation.walls);
    this.renderer.draw(lines, { palette: colours, depth, lineWidth, glow, brightness });
    this.pictured.send({ scene, camera });
  }
}
