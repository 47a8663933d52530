import { classicMaze } from '../../src/maze/classic.ts';
import { Game, generateDungeon } from '../../src/rules/index.ts';
import { solve } from '../../src/solve/route.ts';
import { botActions } from '../bots/bot.ts';
import { Careful } from '../bots/careful.ts';
import { draw } from '../support/draw.ts';
import { expectAccessible, expectToFit } from './audit.ts';
import {
  buttonNamed,
  CLASSIC,
  dialog,
  expect,
  expectPose,
  expectStatus,
  nextFrames,
  open,
  openDungeon,
  PHONE,
  pauseBeforePress,
  poseOf,
  press,
  test,
  withSettings,
} from './page.ts';
import { simulateGamepad } from './simulated-gamepad.ts';

const BUTTONS = {
  forward: 'up',
  back: 'down',
  turnLeft: 'left',
  turnRight: 'right',
  turnAround: 'B',
  strafeLeft: 'LB',
  strafeRight: 'RB',
  use: 'A',
  wait: 'X',
  drinkPotion: 'LT',
  lightFlare: 'RT',
  throwBell: 'R3',
};

const buttonsFor = (actions) => actions.map((action) => BUTTONS[action]);
const pluggedIn = (page) => simulateGamepad(page, { connected: true });
const stored = (page, name) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem('wirecrawl.settings'))[name], name);

test.use({ viewport: { width: 640, height: 480 } });

test('a gamepad alone goes from the title through the classic maze and back', async ({ page }) => {
  const pad = await pluggedIn(page);
  await open(page);
  await pad.tap('down', 'right');
  await pad.reach(buttonNamed(page, 'Classic maze'), 'down');
  await pad.tap('A');
  await expectPose(page, '0:4,4 N');
  await pad.tap(...buttonsFor(solve(classicMaze()).actions));
  await expect(dialog(page, 'Maze cleared')).toBeVisible();
  await pauseBeforePress(page);
  await pad.tap('B');
  await expect(dialog(page, 'Wirecrawl')).toBeVisible();
});

test('a gamepad alone goes from the title to victory in a top-down race', async ({ page }) => {
  await withSettings(page, { raceWidth: 7, raceHeight: 7, raceFloors: 2, raceSeconds: 600 });
  const pad = await pluggedIn(page);
  await open(page);
  await pad.reach(buttonNamed(page, 'Time attack'), 'down');
  await pad.tap('A');
  await expect(page.locator('#map')).toBeVisible();
  // It keeps a hand on the right-hand wall.
  const ways = ['up', 'right', 'down', 'left'] as const;
  const place = async () => (await poseOf(page)).split(' ')[0];
  const isWon = async () => (await page.locator('body').getAttribute('data-status')) === 'won';
  for (let way = 0, tries = 0; tries < 600 && !(await isWon()); tries++) {
    const before = await place();
    await pad.tap(ways[way]);
    way = (way + (before === (await place()) ? 3 : 1)) % 4;
  }
  await expect(dialog(page, 'Victory')).toBeVisible();
});

test('a gamepad alone picks a difficulty and starts a crawl from the title', async ({ page }) => {
  const pad = await pluggedIn(page);
  await open(page);
  await pad.reach(page.locator('.title').getByLabel('Difficulty'));
  await pad.tap('A', 'left', 'A');
  await expect(page).toHaveURL(/mode=crawl.*difficulty=hard/);
});

test('a whole crawl played by gamepad ends as the same actions do in Node', async ({ page }) => {
  const game = new Game(generateDungeon({ seed: 2, floors: 1 }), { mode: 'crawl' });
  const actions = botActions(game, Careful);
  const pad = await pluggedIn(page);
  await page.setViewportSize({ width: 480, height: 360 });
  await open(page, '?mode=crawl&seed=2&floors=1');
  await pad.tapQuickly(buttonsFor(actions));
  await expect(dialog(page, 'Victory')).toContainText(`Score${game.view.score}Steps${game.steps}`);
});

test('the door, the wait, the look around and each item have a button', async ({ page }) => {
  const item = (item) => ({ kind: 'item', item });
  const legend = { p: item('potion'), f: item('flare'), b: item('bell') };
  const pad = await pluggedIn(page);
  await openDungeon(page, draw('+-+-+-+-+-+-+\n|> p f bD. G|\n+-+-+-+-+-+-+', legend), '&mode=crawl');
  await pad.tap('up', 'up', 'up');
  const said = new Set();
  for (const button of ['A', 'X', 'L3', 'LT'] as const) {
    await pad.tap(button);
    said.add(await page.locator('#speech').innerText());
  }
  expect([...said].join('\n')).toMatch(/door.*x 3 · y 0.*(potion|health)/is);
  for (const [button, count] of [
    ['RT', '#count-lightFlare'],
    ['R3', '#count-throwBell'],
  ] as const) {
    const before = Number(await page.locator(count).innerText());
    await pad.tap(button);
    await expect(page.locator(count)).toHaveText(String(before - 1));
  }
});

test('it is polled only while plugged in, and the press that wakes it does nothing', async ({ page }) => {
  const pad = await simulateGamepad(page);
  const pollsInFrames = async () => {
    await nextFrames(page);
    const before = await page.evaluate(() => window.polls);
    await nextFrames(page, 4);
    return (await page.evaluate(() => window.polls)) - before;
  };
  await open(page, CLASSIC);
  expect(await pollsInFrames()).toBe(0);
  await pad.hold('B');
  await pad.plugIn();
  expect(await pollsInFrames()).toBeGreaterThan(0);
  await pad.letGo('B');
  expect(await poseOf(page)).toBe('0:4,4 N');
  await pad.hold('B');
  await expectPose(page, '0:4,4 S');
  await pad.unplug();
  expect(await pollsInFrames()).toBe(0);
  await expect(page.locator('#buttons')).toBeHidden();
});

test('a resting stick does nothing, a held one walks on, and unplugging stops it', async ({ page }) => {
  await page.clock.install();
  const pad = await pluggedIn(page);
  await openDungeon(page, draw(`>${'.'.repeat(400)}G`));
  const x = async () => Number(await page.locator('#position').getAttribute('data-x'));
  await pad.tilt(0.2, -0.3, 0.3, 0.2);
  await page.clock.runFor(400);
  expect(await poseOf(page)).toBe('0:0,0 E');
  await pad.tilt(0.3, -0.9);
  await expect.poll(x).toBeGreaterThan(3);
  await pad.unplug();
  await nextFrames(page);
  const stopped = await x();
  await page.clock.runFor(600);
  expect(await poseOf(page)).toBe(`0:${stopped},0 E`);
});

test('a race pauses when the gamepad goes', async ({ page }) => {
  const pad = await pluggedIn(page);
  await open(page, '?mode=time-attack&seconds=600');
  await pad.unplug();
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('the automap is panned, turned to another floor and walked from', async ({ page }) => {
  const legend = {
    d: { kind: 'stairs', to: { floor: 1, x: 0, y: 0 } },
    u: { kind: 'stairs', to: { floor: 0, x: 1, y: 0 } },
  };
  const pad = await pluggedIn(page);
  await openDungeon(page, draw(['>d', 'u........G'], legend), '&mode=crawl');
  await pad.tap('up', 'Y');
  await expect(page.locator('.automap canvas')).toBeFocused();
  await expect(page.locator('#buttons')).toContainText('walk here');
  await pad.tap('LB');
  await expect(buttonNamed(page, 'Floor 1')).toHaveAttribute('aria-pressed', 'true');
  await pad.tap('RB', 'right', 'right', 'A');
  await expectPose(page, '1:2,0 E');
  await pad.tap('Y');
  await expect(page.locator('.automap canvas')).toBeFocused();
  await pad.tap('Y');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the bumpers zoom the top-down view, and Y goes back to first person', async ({ page }) => {
  const pad = await pluggedIn(page);
  await open(page, `${CLASSIC}&view=top-down`);
  await pad.tap('LB', 'LB', 'LB');
  const field = page.locator('.lil-controller', { hasText: 'Cell size' }).locator('input');
  const small = Number(await field.inputValue());
  await pad.tap('RB');
  expect(Number(await field.inputValue())).toBeGreaterThan(small);
  await pad.tap('Y');
  await expect(page.locator('#map')).toBeHidden();
});

test('it changes a number, a list and a switch in the settings, and then walks again', async ({ page }) => {
  const pad = await pluggedIn(page);
  const folder = (name) => page.locator('#panel .lil-title').getByText(name, { exact: true });
  await open(page, CLASSIC);
  await pad.tap('View');
  await pad.reach(page.getByLabel('View depth'), 'down');
  await pad.tap('right', 'right', 'left');
  await pad.reach(folder('Controls'), 'down');
  await pad.tap('A');
  await pad.reach(page.getByLabel('Control scheme'), 'down');
  await pad.tap('right', 'down', 'A');
  expect(await Promise.all(['depth', 'scheme', 'showPad'].map((name) => stored(page, name)))).toEqual([
    5,
    'turn-and-step',
    false,
  ]);
  await pad.tap('B');
  expect(await poseOf(page)).toBe('0:4,4 N');
  await expect(folder('Settings')).toHaveAttribute('aria-expanded', 'false');
  await pad.tap('B');
  await expectPose(page, '0:4,4 S');
});

test('it stays in the settings through a new maze and a new language, but not into a race', async ({
  page,
}) => {
  const pad = await pluggedIn(page);
  const title = (index) => page.locator('#panel .lil-title').nth(index);
  await open(page, '?mode=explore&seed=1');
  await pad.tap('View');
  await pad.reach(title(1), 'down');
  await pad.tap('right');
  await pad.reach(page.getByLabel('Generator'), 'down');
  await pad.tap('right');
  await expect(page).toHaveURL(/algorithm=prim/);
  await pad.reach(page.getByLabel('Language'), 'up');
  await pad.tap('right');
  await expect(page.getByLabel('Language')).toBeFocused();
  await pad.reach(title(2), 'up');
  await pad.tap('A');
  await pad.reach(buttonNamed(page, 'Start a race'), 'down');
  await pad.tap('A');
  await expect(page).toHaveURL(/mode=time-attack/);
  await expect(page.locator('#buttons')).toContainText('zoom');
});

test('the D-pad reaches every control of the title, the pause menu and the help', async ({ page }) => {
  const pad = await pluggedIn(page);
  const expectAllInReach = async () => {
    const controls = page.getByRole('dialog').locator('button, select, a');
    await controls.first().waitFor();
    const missed = await controls.evaluateAll((all) => {
      const reached = new Set([all[0]]);
      for (const from of reached) {
        for (const way of ['up', 'down', 'left', 'right']) {
          from.focus();
          window.tapButton(way);
          if (all.includes(document.activeElement)) reached.add(document.activeElement);
        }
      }
      return all.filter((control) => !reached.has(control)).map(({ outerHTML }) => outerHTML);
    });
    expect(missed).toEqual([]);
  };
  await open(page);
  await expectAllInReach();
  await open(page, CLASSIC);
  await pad.tap('Menu');
  await expectAllInReach();
  await buttonNamed(page, 'Help').click();
  await expectAllInReach();
});

test('it winds a replay back by its slider', async ({ page }) => {
  const pad = await pluggedIn(page);
  await openDungeon(page, draw('>....G'));
  await pad.tap('up', 'up', 'up', 'up', 'up');
  await pad.reach(buttonNamed(page, 'Watch again'));
  await pauseBeforePress(page);
  await pad.tap('A');
  const slider = page.locator('.watching').getByRole('slider');
  await expect(slider).toHaveValue('5');
  await pad.reach(slider);
  await pad.tap('left', 'left');
  await expectPose(page, '0:3,0 E');
  await pad.tap('B');
  await expect(dialog(page, 'Maze cleared')).toBeVisible();
});

test('it dismisses a notice from a menu, and cannot bind a key by mistake', async ({ page }) => {
  const pad = await pluggedIn(page);
  await open(page, `${CLASSIC}&depth=0`);
  await pad.tap('Menu');
  await pad.reach(buttonNamed(page, 'Dismiss'), 'up');
  await pad.tap('A');
  await expect(page.locator('.notice')).toHaveCount(0);
  for (const name of ['Help', 'Change keys', 'Forward: W']) {
    await pad.reach(buttonNamed(page, name));
    await pad.tap('A');
  }
  await pad.tap('down', 'A');
  await expect(buttonNamed(page, 'Forward: W')).toBeFocused();
  await pad.tap('B', 'B', 'Menu');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectStatus(page, 'playing');
});

test('the hints follow the device in hand', async ({ page }) => {
  const pad = await pluggedIn(page);
  await page.setViewportSize({ width: 1024, height: 480 });
  await open(page, CLASSIC);
  await expect(page.locator('#buttons')).toContainText('Ymap');
  await expect(page.locator('#keys')).toBeHidden();
  await press(page, 'KeyX');
  await expect(page.locator('#buttons')).toBeHidden();
  await expect(page.locator('#keys')).toBeVisible();
  await pad.tap('Menu');
  await expect(page.locator('#buttons')).toContainText('Bback');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the help shows the mapping, fits, and passes axe', async ({ page }) => {
    const pad = await pluggedIn(page);
    await open(page, '?mode=crawl&seed=1');
    await pad.tap('Menu');
    await pad.reach(buttonNamed(page, 'Help'));
    await pad.tap('A');
    await expect(page.locator('.help .pairs')).toContainText('Drink potionLTLight flareRT');
    await expectAccessible(page);
    await expectToFit(page);
  });
});
