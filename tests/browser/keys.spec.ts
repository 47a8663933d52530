import { draw } from '../support/draw.ts';
import { expectAccessible, expectToFit } from './audit.ts';
import {
  buttonNamed,
  CLASSIC,
  dialog,
  expect,
  expectPose,
  open,
  openDungeon,
  PHONE,
  panelRow,
  poseOf,
  press,
  test,
  withSettings,
} from './page.ts';

async function openKeys(page) {
  await open(page, CLASSIC);
  await press(page, 'KeyH');
  await buttonNamed(page, 'Change keys').click();
  await expect(dialog(page, 'Change keys')).toBeVisible();
}

async function rebind(page, slot, key) {
  await buttonNamed(page, slot).click();
  await press(page, key);
}

test('a key is changed by keyboard alone, shows in the help and the hints, and outlives a reload', async ({
  page,
}) => {
  await open(page, CLASSIC);
  await press(page, 'KeyH', 'ArrowUp', 'Enter');
  await expect(buttonNamed(page, 'Forward: ↑')).toBeFocused();
  await press(page, 'ArrowDown', 'ArrowDown', 'Enter', 'KeyJ');
  await expect(buttonNamed(page, 'Turn left: J')).toBeFocused();
  await press(page, 'Escape');
  await expect(page.locator('.help .pairs')).toContainText('Turn leftJA');
  await press(page, 'Escape');
  await expect(page.locator('#keys')).toContainText('J→turn');
  await open(page, CLASSIC);
  await press(page, 'ArrowLeft');
  expect(await poseOf(page)).toBe('0:4,4 N');
  await press(page, 'KeyJ');
  await expectPose(page, '0:4,4 W');
});

test('a key in use is named with its command, and is swapped only on a yes', async ({ page }) => {
  await openKeys(page);
  await rebind(page, 'Map: M', 'KeyW');
  await expect(dialog(page, 'That key is in use')).toContainText('W is a key for “Forward”');
  await press(page, 'Enter');
  await rebind(page, 'Map: M', 'KeyW');
  await buttonNamed(page, 'Swap').click();
  await expect(buttonNamed(page, 'Map: W')).toBeFocused();
  await expect(buttonNamed(page, 'Forward: M')).toBeVisible();
});

test('a command that loses its last key says so, and a reset brings every key back', async ({ page }) => {
  await openKeys(page);
  await rebind(page, 'Wait: add a key', 'KeyM');
  await buttonNamed(page, 'Move it').click();
  await buttonNamed(page, 'Help: H').click();
  await buttonNamed(page, 'Remove H').click();
  await expect(page.getByText('This has no key.')).toHaveCount(2);
  await expect(page.locator('#keys')).not.toContainText(/map|help/);
  await buttonNamed(page, 'Reset keys').click();
  await dialog(page, 'Reset every key?').getByRole('button', { name: 'Reset keys' }).click();
  for (const name of ['Map: M', 'Help: H', 'Wait: add a key'])
    await expect(buttonNamed(page, name)).toBeVisible();
});

test('stored keys that clash are marked, on the screen that the settings panel opens', async ({ page }) => {
  await withSettings(page, { bindings: { forward: ['KeyM'] } });
  await open(page, CLASSIC);
  await (await panelRow(page, 'Change keys', 'Controls')).click();
  await expect(buttonNamed(page, 'Map: M')).toHaveAccessibleDescription('M is also “Forward”.');
});

test('Escape cancels, Tab moves on and a shortcut is refused, so none of them is bound', async ({ page }) => {
  await openKeys(page);
  await rebind(page, 'Map: M', 'Control+KeyK');
  await expect(dialog(page, 'Map')).toContainText('left to the browser');
  await press(page, 'Tab');
  await expect(buttonNamed(page, 'Cancel')).toBeFocused();
  await press(page, 'Shift+Tab', 'Escape');
  await expect(buttonNamed(page, 'Map: M')).toBeFocused();
  await expect(buttonNamed(page, 'Pause: Esc')).toBeDisabled();
});

test('no bindings can lock the player out of the menus or the automap', async ({ page }) => {
  const pause = ['Enter', 'Space', 'ArrowDown', 'ArrowUp'];
  await withSettings(page, { bindings: { pause, forward: [], back: [], turnRight: [], newMaze: [] } });
  await openDungeon(page, draw('>.....G'), '&mode=crawl');
  await press(page, 'Escape', ...Array(6).fill('ArrowDown'));
  await expect(buttonNamed(page, 'Help')).toBeFocused();
  await press(page, 'Enter');
  await expect(dialog(page, 'Help')).toBeVisible();
  await press(page, 'Escape', 'Escape', 'KeyM');
  await expect(page.locator('.automap canvas')).toBeFocused();
  await press(page, 'ArrowRight', 'Enter');
  await expectPose(page, '0:1,0 E');
});

test('Enter held to walk does not press a button of the screen that it walks into', async ({ page }) => {
  await withSettings(page, { bindings: { forward: ['Enter'] } });
  await openDungeon(page, draw('>G'));
  await page.keyboard.down('Enter');
  await expect(dialog(page, 'Maze cleared')).toBeVisible();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(dialog(page, 'Maze cleared')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the list and the dialog fit, and pass axe', async ({ page }) => {
    await openKeys(page);
    await expectAccessible(page);
    await expectToFit(page);
    await buttonNamed(page, 'Map: M').click();
    await expectAccessible(page);
    await expectToFit(page);
  });
});
