import { expect, test, vi } from 'vitest';
import { CarryOverGuard } from '../../../src/ui/input/carry-over.ts';
import { crawl } from '../../support/crawl.ts';
import { playing } from './playing.ts';

const COMMANDS = { Up: 'forward', Down: 'back', A: 'use', B: 'turnAround', M: 'map', Esc: 'pause' };

function guarded(drawing) {
  const { session, screens } = playing(crawl(drawing));
  const guard = new CarryOverGuard(session, screens);
  /** Gives whether the press got through. */
  const press = (name, afterMs = 150, isOnControl = screens.isOpen) => {
    vi.advanceTimersByTime(afterMs);
    const command = COMMANDS[name];
    if (guard.swallows({ name, command, time: performance.now(), isOnControl })) return false;
    if (!screens.isOpen && session.isSteerable && command === 'forward') session.act(command);
    return true;
  };
  return { press, screens, session };
}

test('a key that is mashed onto the ending does nothing there until it pauses', () => {
  const { press, screens } = guarded('>G');
  press('Up');
  press('Up');
  screens.show(1);
  expect(Array.from({ length: 10 }, () => press('Up'))).not.toContain(true);
  expect([press('A'), press('Up', 500)]).toEqual([false, true]);
});

test('a button of the game chooses nothing as the ending appears, and the menus’ own keys work at once', () => {
  const { press, screens } = guarded('>G');
  press('Up');
  screens.show(1);
  expect(['A', 'Down', 'Enter', 'Esc'].map((name) => press(name, 10))).toEqual([false, true, true, true]);
});

test('the gamepad’s button for turning round does not dismiss what has just appeared', () => {
  const { press, screens } = guarded('>G');
  press('Up');
  screens.show(1);
  expect([press('B'), press('B', 500)]).toEqual([false, true]);
});

test('mashing any buttons of the game keeps the guard up, and a step taken long before is not held back', () => {
  const { press, screens } = guarded('>..G');
  for (const name of ['Down', 'Up', 'Up', 'Up']) press(name, 50);
  screens.show(1);
  expect(Array.from({ length: 10 }, () => press('A'))).not.toContain(true);
  expect(press('Down', 10)).toBe(true);
});

test('a screen that an answer on another screen brings up is guarded too', () => {
  const { press, screens, session } = guarded('>..G');
  screens.show(1);
  press('A');
  session.act('wait');
  screens.show(0);
  screens.show(1);
  expect([press('A'), press('A', 500)]).toEqual([false, true]);
});

test('a screen that was asked for takes keys at once', () => {
  const { press, screens } = guarded('>..G');
  press('Up');
  press('M');
  screens.show(1);
  expect([press('Up', 10), press('A', 10), press('M', 10)]).toEqual([true, true, true]);
  screens.show(0);
  expect([press('M', 10), press('Up', 10)]).toEqual([true, true]);
});

test('a second press of what closed a screen does not play, though another key does', () => {
  const { press, screens } = guarded('>..G');
  screens.show(1);
  press('A');
  screens.show(0);
  expect([press('A'), press('Up', 10), press('A', 500)]).toEqual([false, true, true]);
});

test('a second Enter may press the button that a dialog uncovers, and may not draw on a map', () => {
  const { press, screens } = guarded('>..G');
  screens.show(2);
  press('Enter');
  screens.show(1);
  expect([press('Enter', 100, false), press('Enter', 100, true)]).toEqual([false, true]);
});
