// All that a mode brings when it is loaded. See docs/page.md.

import type { GameEvent } from '../../game/events.ts';
import type { Game } from '../../game/game.ts';
import type { GameAction, GameOptions } from '../../game/options.ts';
import type { Rules } from '../../game/rules.ts';
import type { Dungeon } from '../../maze/dungeon.ts';
import type { Place } from '../../maze/pose.ts';
import type { Icon } from '../../render/map/icons.ts';
import type { MapMark } from '../../render/map/minimap.ts';
import type { Camera } from '../../sight/camera.ts';
import type { ThemeWalls } from '../../sight/palette.ts';
import type { Actor, Scene } from '../../sight/scene.ts';
import type { Stance } from '../../sight/viewpoint.ts';
import type { Child } from '../kit/dom.ts';
import type { Screens } from '../kit/screens.ts';
import type { Signal } from '../kit/signal.ts';
import type { Command, GamepadInput } from './commands.ts';
import type { Plan } from './plan.ts';
import type { Session } from './session.ts';
import type { SettingsStore } from './settings.ts';

export interface Frame {
  readonly scene: Scene;
  readonly camera: Camera;
}

/** What a mode may use while one of its runs is on screen. */
export interface ModeHost {
  readonly session: Session;
  readonly screens: Screens;
  readonly settings: SettingsStore;
  /** For the mode's own HUD. Its children are laid out as children of `#hud`, and go when the run does. */
  readonly layer: HTMLElement;
  /** Aborts when the run leaves the screen. */
  readonly gone: AbortSignal;
  /** The picture has caught up with the game. */
  readonly settled: Signal;
  /** Carries what each frame of the first-person picture shows, for labels to follow. */
  readonly pictured: Signal<Frame>;
  /** Draws again, after a change to what `animation` or `marks` would show. */
  redraw(): void;
  /** Calls `show` now, and after each action, change of setting or change of language. */
  keepUp(show: () => void): void;
  /** Plays an action, if the player may steer. It works from a screen too. */
  act(action: GameAction): void;
  /** As if the command's key were tapped. */
  tap(command: Command): void;
  /** Writes a line in the log, and speaks it. A command in braces, as in "{map} opens the map", names its control. */
  say(sentence: string): void;
}

/** A command that one mode has. Its name in the table is stored with the player's keys, so it never changes. */
export interface ModeCommand {
  /** By `KeyboardEvent.code`. A key that the player has given to a shared command keeps that meaning. */
  readonly keys: readonly string[];
  /** It takes the gamepad's button from any shared command. */
  readonly button?: GamepadInput;
  /** For its button among the tools, and in the help. */
  readonly icon?: Icon;
  name(): string;
  /** A number for the corner of its button. */
  count?(game: Game): number;
  perform(host: ModeHost): void;
}

/** A few words along the bottom of the window, and the commands whose keys or buttons go with them. */
export type Hint = readonly [words: string, ...commands: Command[]];

/** Each figure under a name that it keeps from turn to turn. */
export type Actors = ReadonlyMap<string, Actor>;

/** One action, as the picture shows it. */
export interface Turn {
  readonly before: Actors;
  readonly after: Actors;
  readonly events: readonly GameEvent[];
}

export interface ModeAnimation extends Pick<Scene, 'figureOf' | 'prize'> {
  actorsOf(game: Game): Actors;
  /** The figures part of the way through a turn. `share` runs from 0 to 1. */
  actorsDuring(turn: Turn, player: Stance, share: number): Actor[];
  /** The least milliseconds that showing these events takes. Input never waits for it. */
  leastMs?(events: readonly GameEvent[]): number;
  /** The milliseconds until one of them is shown, so that its sound comes with it. */
  startOf?(event: GameEvent, events: readonly GameEvent[]): number;
}

export interface Narration {
  /** Undefined leaves an event to the words that every mode shares, and most have none. */
  tell(event: GameEvent, game: Game): string | undefined;
  /** An 'alarm' stands out in the log, and what is 'spoken' stays out of it. */
  toneOf(event: GameEvent): 'alarm' | 'spoken' | undefined;
  /** Those of a turn's events that are worth telling. */
  newsIn?(events: readonly GameEvent[]): GameEvent[];
  /** Spoken after every action before the way ahead, since it cannot wait. */
  dangers?(game: Game): string[];
  /** Spoken after every action, such as the monsters about. */
  company?(game: Game): string[];
  /** Spoken when the player looks around, such as health. */
  state(game: Game): string[];
  /** In place of "goal". */
  goal?(): string;
  /** One sentence for the openings on one hand, from so many steps ahead to so many. */
  openSide?(hand: string, from: number, to: number): string;
  /** The name of a `warning` that `game.knownAt` gives. */
  warning?(kind: string): string;
}

/** Short words that rise over the picture. The tone is a class of hud/callouts.css. */
export type Callout = readonly [tone: string, ...content: Child[]];

/** A wave, the pitches in hertz that it glides from and to, its length in seconds, and its loudness. */
type Tone = readonly [wave: OscillatorType, from: number, to: number, seconds: number, gain: number];

/** Tones, one after another. */
export type Tune = readonly Tone[];

export type Fact = readonly [name: string, value: string | number | undefined];

/** How a mode shows itself. What it leaves out is as on a plain walk. */
export interface Presentation {
  /** `aim` opens the log, and `help` the help screen. */
  readonly text?: Readonly<Record<'aim' | 'help', string>>;
  /** In place of `text.aim`, where it depends on the dungeon. */
  aimIn?(dungeon: Dungeon): string;
  readonly commands?: Readonly<Record<string, ModeCommand>>;
  /** Drops what the player has half done, in place of a pause. Gives whether there was anything. */
  cancel?(): boolean;
  /** The commands that get a button in the row of tools, besides those that every mode has. */
  readonly tools?: readonly Command[];
  keyHints?(): Hint[];
  gamepadHints?(): Hint[];
  /** Called as each run comes on screen, a replay's too. It adds the mode's own HUD and opens its own screens. */
  attach?(host: ModeHost): void;
  /** Read-outs for the top of the screen. `keys` are the chips of the keys held, for it to place. */
  status?(game: Game, keys: Child[]): Child[];
  readonly animation?: ModeAnimation;
  /** In place of the usual colours of the floors' themes. */
  readonly walls?: ThemeWalls;
  /** Drawn on the minimap. */
  marks?(game: Game): (Place & MapMark)[];
  readonly narration?: Narration;
  calloutOf?(event: GameEvent): Callout | undefined;
  tuneOf?(event: GameEvent): Tune | undefined;
  /** The first sentence of the ending. */
  verdict?(game: Game): string;
  /** Rows of the ending's table. */
  facts?(game: Game): Fact[];
  /** Goes under that table. */
  endingSection?(game: Game): Child;
}

export interface ModeParts extends Presentation {
  readonly rules: Rules;
  /** What `new Game` needs of a plan, besides its mode. */
  gameOptions?(plan: Plan, dungeon: Dungeon): GameOptions;
}
