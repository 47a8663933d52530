import { draw } from '../support/draw.ts';
import { buttonNamed, expect, expectPose, nextFrames, openDungeon, PHONE, press, test } from './page.ts';

const foe = (name) => ({ kind: 'foe', foe: name, heading: 'S' });
const HALL = draw('..G..\n..d..\n.abc.\n.....\n..^..', {
  a: foe('skeleton'),
  b: foe('troll'),
  c: foe('archer'),
  d: foe('shaman'),
});

test.use(PHONE);

test('each monster in view has a label that shows over the picture, clear of the others', async ({
  page,
}) => {
  await openDungeon(page, HALL, '&mode=party');
  const labels = page.locator('.foe-label:visible');
  await expect(labels).toHaveCount(4);
  await nextFrames(page);
  const boxes = await labels.evaluateAll((all) => all.map((label) => label.getBoundingClientRect().toJSON()));
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => meet(box, other)))).toEqual([]);

  const clip = await labels.first().boundingBox();
  const without = await page.screenshot({ clip, style: '.foe-label { opacity: 0 }' });
  expect((await page.screenshot({ clip })).equals(without)).toBe(false);

  await press(page, 'x');
  await expect(labels).toHaveCount(0);
});

test('the label of a monster behind a pillar says that it is out of sight, until it shows', async ({
  page,
}) => {
  const dungeon = draw('G..a.\n.#.#.\n.b...\n..^..', { a: foe('roper'), b: foe('roper') });
  await openDungeon(page, dungeon, '&mode=party');
  await expect(page.locator('.foe-label:visible')).toHaveCount(2);
  const remarks = page.locator('.foe-label').getByText('out of sight').filter({ visible: true });
  await expect(remarks).toHaveCount(1);
  await press(page, 'w', 'w', 'w', 'd');
  await expectPose(page, '0:2,0 E');
  await expect(page.locator('.foe-label:visible')).toHaveCount(1);
  await expect(remarks).toHaveCount(0);
});

test('a resumed fight is neither shown nor played until its monsters can be drawn', async ({ page }) => {
  await openDungeon(page, HALL, '&mode=party');
  await press(page, 'q');
  await expectPose(page, '0:1,4 N');
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  const held = new Promise((resolve) => page.route('**/later-parts-*.js', resolve, { times: 1 }));
  await page.reload();
  const figures = await held;
  const curtain = page.getByRole('dialog', { name: 'Bring back the Everlamp.' });
  await expect(curtain).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await press(page, 'Escape', 'q');
  await expect(curtain).toBeVisible();

  await figures.abort();
  await buttonNamed(page, 'Reload').click();
  await expect(page.locator('.foe-label:visible').first()).toBeVisible();
  await expect(curtain).toBeHidden();
  await expectPose(page, '0:1,4 N');
  await press(page, 'q');
  await expectPose(page, '0:0,4 N');
});

test('a boss’s label gives its name, and the label of one aimed at what would befall it', async ({
  page,
}) => {
  await openDungeon(page, draw('G.a\n..b\n..^', { a: foe('wyrm'), b: foe('troll') }), '&mode=party');
  await expect(page.locator('.foe-label.boss')).toContainText('Ashmaw the Wyrm');
  await press(page, 'r');
  await expect(page.locator('.foe-label.aimed-at')).toContainText('Troll');
  await expect(page.locator('.foe-label.aimed-at .coming .glyph')).not.toHaveCount(0);
});
