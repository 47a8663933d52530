import { dungeonFromJson } from '../../src/formats/native.ts';
import { solve } from '../../src/solve/route.ts';
import { dungeonToLink } from '../../src/ui/share/dungeon-link.ts';
import { draw } from '../support/draw.ts';
import {
  click,
  copiedLink,
  drag,
  expectStored,
  expectVerdict,
  exported,
  mapOf,
  openEditor,
} from './editing.ts';
import {
  buttonNamed,
  expect,
  expectPose,
  expectStatus,
  open,
  openDungeon,
  play,
  press,
  test,
} from './page.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const linkTo = (dungeon) => `#${dungeonToLink(dungeon)}`;

test('two floors with a lock and key are drawn by mouse, won, and found again by link in a fresh profile', async ({
  page,
  browser,
}) => {
  await openEditor(page);
  await drag(page, [
    [1, 1],
    [6, 1],
  ]);
  await click(page, 'sun door');
  await drag(page, [[4.4, 1]]);
  await click(page, 'stairs down');
  await drag(page, [[6, 1]]);
  await click(page, 'Floor 2', 'Room');
  await drag(page, [
    [6, 1],
    [8, 3],
  ]);
  await click(page, 'goal');
  await drag(page, [[8, 3]]);
  await expectVerdict(page, 'Not winnable');
  await click(page, 'Floor 1', 'sun key');
  await drag(page, [[2, 2]]);
  await expectVerdict(page, 'Winnable 11 steps');
  const drawn = await exported(page);

  await click(page, 'Play');
  await expectPose(page, '0:1,1 E');
  await play(page, solve(dungeonFromJson(JSON.parse(drawn))).actions);
  await expect(page.locator('.banner')).toHaveText('You reached the goal in 11 steps.');
  const link = await copiedLink(page);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expectPose(friend, '0:1,1 E');
  await click(friend, 'Edit a copy');
  expect(await exported(friend)).toBe(drawn);
  await friend.close();
});

test("a link that is opened over the editor plays, and its copy stands beside the visitor's own work", async ({
  page,
}) => {
  await openEditor(page);
  await drag(page, [[2, 1]]);
  const own = await exported(page);
  await page.evaluate((hash) => location.assign(hash), linkTo({ ...draw('G.<'), title: 'Gift' }));
  await expectPose(page, '0:2,0 W');
  await click(page, 'Edit a copy');
  await drag(page, [[1, 0]], 'right');
  await expectStored(page);
  await click(page, 'My dungeons');
  await expect(page.locator('.drafts strong')).toHaveText(['Gift', 'Untitled']);
  await click(page, /^Untitled/);
  await expectVerdict(page, 'No goal yet');
  expect(await exported(page)).toBe(own);
});

test('a shared title and inscription are shown as text, and monsters make the dungeon a crawl', async ({
  page,
}) => {
  const markup = '<img src=x onerror="throw 1"></p><b>';
  const dungeon = draw('>m..G#o', {
    m: { kind: 'message', text: markup, heading: 'N' },
    o: { kind: 'monster', monster: 'ogre', heading: 'N' },
  });
  await open(page, linkTo({ ...dungeon, title: markup }));
  await expect(page.locator('body')).toHaveAttribute('data-mode', 'crawl');
  await press(page, 'ArrowUp');
  await expect(page.locator('#log p')).toHaveText([markup, `“${markup}”`]);
  await expect(buttonNamed(page, 'Edit a copy')).toBeHidden();
  await press(page, 'Escape');
  await click(page, 'Edit this maze');
  await mapOf(page).press('ArrowRight');
  await expect(page.getByLabel('Words')).toHaveValue(markup);
  await click(page, 'My dungeons');
  await expect(page.locator('.drafts strong')).toHaveText(markup);
  await expect(page.locator('img')).toHaveCount(0);
});

test("a party's dungeon is drawn, tried and shared as a party game", async ({ page }) => {
  await openEditor(page);
  await drag(page, [
    [1, 1],
    [6, 1],
  ]);
  await click(page, 'Party', /^skeleton$/i);
  await drag(page, [
    [3, 1],
    [2, 1],
  ]);
  await click(page, /^camp$/i);
  await drag(page, [[5, 1]]);
  await click(page, 'Play');
  await expect(page.locator('body')).toHaveAttribute('data-mode', 'party');
  await expect(page.getByRole('button', { name: /mage/i })).toBeVisible();
  await click(page, 'Back to editor');
  const link = await copiedLink(page);
  await page.goto('about:blank');
  await page.goto(link);
  // The offer outlasts the curtain, behind which the skeleton's figure loads.
  await expect(page.locator('.foe-label')).toBeVisible();
  await expect(page.locator('body')).toHaveAttribute('data-screen', '');
  await click(page, 'Edit a copy');
  const { mode, floors } = JSON.parse(await exported(page));
  expect([mode, floors[0].features]).toEqual([
    'party',
    [
      { x: 3, y: 1, kind: 'foe', foe: 'skeleton', heading: 'W' },
      { x: 5, y: 1, kind: 'camp' },
    ],
  ]);
});

test('a copy of a link keeps the mode that the link was played in', async ({ page }) => {
  await open(page, `?mode=explore${linkTo(draw('>oG', { o: { kind: 'item', item: 'gold' } }))}`);
  await click(page, 'Edit a copy', 'Dungeon');
  await expect(page.getByLabel('Play as').last()).toHaveValue('explore');
  await click(page, 'Play');
  await expect(page.locator('#keys')).toContainText('move');
  await expect(page.locator('#keys')).not.toContainText('new maze');
});

test('the first Copy link asks for the clipboard within the press, as WebKit demands', async ({ page }) => {
  await page.addInitScript(() => {
    for (const method of ['write', 'writeText']) {
      const copy = Clipboard.prototype[method];
      Clipboard.prototype[method] = function (data) {
        return window.event?.type === 'click' ? copy.call(this, data) : Promise.reject(new Error('Too late'));
      };
    }
  });
  await openDungeon(page, draw('>.G'));
  await press(page, 'Escape');
  expect(await copiedLink(page)).toContain(linkTo(draw('>.G')));
});

test('a link that was cut short says so, and leads to the title', async ({ page }) => {
  await open(page, `?mode=explore${linkTo(draw('>.G')).slice(0, -20)}`);
  await expect(page.locator('#notices')).toContainText('This link was cut short');
  await expect(page.locator('.screen.title')).toBeVisible();
});

test('a huge generated maze shares as its seed, and an edited copy of it as a file', async ({ page }) => {
  const address = '?mode=explore&algorithm=prim&size=601x601&seed=lantern';
  await open(page, address);
  await press(page, 'Escape');
  expect(new URL(await copiedLink(page)).href).toBe(new URL(address, page.url()).href);
  await click(page, 'Edit this maze');
  await mapOf(page).press('KeyL');
  await expect(page.locator('#notices')).toContainText('too big for a link');
  await click(page, 'Save as a file');
  await expect(page.locator('.screen.export')).toBeVisible();
});

test('the title screen offers the lesson, which speaks from its first step', async ({ page }) => {
  await open(page);
  await click(page, /^Lesson/);
  await expect(page).toHaveURL(/mode=crawl&maze=lesson/);
  await expectStatus(page, 'playing');
  await press(page, 'ArrowUp');
  await expect(page.locator('#log')).toContainText('steps forward');
});
