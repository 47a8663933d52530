import type { Input } from './mapping.ts';
import { type Reading, readGamepad } from './reading.ts';

export interface GamepadListener {
  /** `holder` names the gamepad and its part. */
  press(holder: string, input: Input): void;
  release(holder: string): void;
  connect(gamepad: Gamepad): void;
  /** The last gamepad is gone. */
  disconnect(): void;
}

/** Reads every gamepad once a frame. With none connected, nothing runs. */
export function pollGamepads(listener: GamepadListener): void {
  const readings = new Map<number, Reading>();
  let frame = 0;

  const report = (index: number, before: Reading, now: Reading): void => {
    for (const [part, input] of before) if (now.get(part) !== input) listener.release(`pad ${index} ${part}`);
    for (const [part, input] of now)
      if (before.get(part) !== input) listener.press(`pad ${index} ${part}`, input);
  };
  const poll = (): void => {
    cancelAnimationFrame(frame);
    const gamepads = connectedGamepads();
    if (gamepads.length > 0) frame = requestAnimationFrame(poll);
    for (const gamepad of gamepads) {
      const before = readings.get(gamepad.index);
      const now = readGamepad(gamepad, before);
      readings.set(gamepad.index, now);
      // Browsers reveal a gamepad at its first press, which is meant to wake it and nothing more.
      if (before) report(gamepad.index, before, now);
      else listener.connect(gamepad);
    }
    for (const [index, before] of readings) {
      if (gamepads.some((gamepad) => gamepad.index === index)) continue;
      readings.delete(index);
      report(index, before, new Map());
      if (readings.size === 0) listener.disconnect();
    }
  };
  addEventListener('gamepadconnected', poll);
  poll();
}

function connectedGamepads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((gamepad): gamepad is Gamepad => gamepad?.connected === true);
  } catch {
    // A frame's policy or an insecure address can withhold gamepads.
    return [];
  }
}
