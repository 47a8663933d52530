import { draw } from '../support/draw.ts';
import { LEGEND } from '../support/party-fights.ts';
import { expectAccessible, expectToFit, outOfReach } from './audit.ts';
import {
  buttonNamed,
  dialog,
  expect,
  expectStatus,
  open,
  openDungeon,
  PHONE,
  PHONE_ON_ITS_SIDE,
  pauseBeforePress,
  press,
  test,
} from './page.ts';
import { plannedRun, playByButtons } from './party-run.ts';
import { simulateGamepad } from './simulated-gamepad.ts';

/** Two skeletons are a lair, which earns a reward. */
const LAIR = '>ss..G';

const card = (page, heroClass) => page.getByRole('button', { name: new RegExp(`, ${heroClass}:`) });
const oil = async (page) =>
  Number(await page.getByRole('meter', { name: 'Oil' }).getAttribute('aria-valuenow'));

/** The caption is among the parts that load last. */
async function enter(page, drawing) {
  await openDungeon(page, draw(drawing, LEGEND), '&mode=party');
  await page.locator('#caption').waitFor({ state: 'attached' });
}

/** Repeats an action until a screen opens. */
async function mash(page, action) {
  for (let count = 0; count < 200 && !(await page.locator('.screen').count()); count++) await action();
}

test('a chosen party sets out under its names, which stay text, and a reload keeps it', async ({ page }) => {
  await open(page);
  await buttonNamed(page, 'Choose heroes').click();
  await page.getByRole('button', { name: /Front right/ }).click();
  await buttonNamed(page, 'Thief').click();
  await page.getByLabel('Name: front right').fill('<b>Ada</b>, 2');
  await page.getByRole('textbox', { name: 'Seed' }).first().fill('7');
  await expectAccessible(page);
  await buttonNamed(page, 'Set out').click();
  await expect(page.locator('#caption')).toContainText('Everlamp');
  await expect(page).toHaveURL(/mode=party.*seed=7&party=fighter%2Cthief/);
  await page.reload();
  await expect(card(page, 'Thief')).toContainText('<b>Ada</b>, 2');
});

test('a blow shows on the card of the hero who then takes it, and turning moves it', async ({ page }) => {
  await enter(page, 'S>..G');
  await press(page, 'KeyZ', 'KeyZ');
  await expect(page.locator('.threats.behind')).toContainText('Skeleton');
  await expect(page.locator('.card:nth-child(n + 3) .edge.behind')).toHaveCount(1);
  await press(page, 'KeyX');
  const struck = page.locator('.card:nth-child(-n + 2):has(.edge.ahead)');
  const name = await struck.locator('strong').innerText();
  const blow = await struck.locator('.incoming').innerText();
  await expect(page.locator('#speech')).toContainText(`${name} will take ${blow} from ahead.`);
  await expectAccessible(page);
  await press(page, 'KeyZ');
  await expect(page.locator('#log')).toContainText(`hits ${name} for ${blow}.`);

  await press(page, 'KeyI');
  await expect(dialog(page, 'Nearby')).toContainText('Collisions hurt it twice');
  await buttonNamed(page, 'Bestiary').click();
  await expect(dialog(page, 'Bestiary').getByRole('heading', { level: 3 })).toHaveText(['Skeleton']);
  await expectAccessible(page);
});

test('a preview shows what would become of a blow, and Escape drops it before it pauses', async ({
  page,
}) => {
  await enter(page, '>s..G');
  await press(page, 'KeyZ', 'KeyR', 'KeyR');
  await expect(page.locator('#caption')).toContainText('Bash');
  await expect(page.locator('.card .incoming .after')).toHaveText('→0');
  await press(page, 'Escape');
  await expect(page.locator('.card .after, .screen')).toHaveCount(0);
  await pauseBeforePress(page);
  await press(page, 'Escape');
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('keys from the fight pick no reward, a reload keeps the offer, and its gear can be handed over', async ({
  page,
}) => {
  await enter(page, LAIR);
  // In the page, so that the last presses follow the screen at once, however slow the machine is.
  await page.evaluate(async () => {
    const pressAll = () => {
      for (const code of ['Space', 'Digit1', 'ArrowUp'])
        for (const type of ['keydown', 'keyup'])
          document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    };
    let hasOpened = false;
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      hasOpened = true;
      pressAll();
    });
    watcher.observe(document.querySelector('#screens'), { childList: true });
    while (!hasOpened) {
      pressAll();
      await new Promise(requestAnimationFrame);
    }
  });
  const wares = dialog(page, 'Spoils').locator('.ware strong');
  await expect(wares).toHaveCount(3);
  const names = await wares.allInnerTexts();
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(buttonNamed(page, 'Choose')).toBeVisible();
  await page.reload();
  await expect(wares).toHaveText(names);

  const gear = page.locator('.ware', { hasText: 'Anyone can wear it' });
  const name = (await gear.locator('strong').innerText()).trim();
  await gear.click();
  await press(page, 'KeyB');
  await expectAccessible(page);
  await page.locator('.entry', { hasText: name }).click();
  await page.locator('.takers .priest .entry').click();
  await expect(page.locator('.panel.priest')).toContainText(name);
});

test('with every hand full, the player picks what new gear replaces', async ({ page }) => {
  const worn = ['mail', 'axe', 'helm', 'maul', 'lens', 'prism', 'wick', 'skull'];
  const finds = Object.fromEntries(worn.map((gear, index) => [index + 1, { kind: 'gear', gear }]));
  await openDungeon(page, draw('>12345678VG', { ...finds, V: { kind: 'vault' } }), '&mode=party');
  await page.locator('#caption').waitFor({ state: 'attached' });
  await press(page, ...Array(9).fill('ArrowUp'));
  await buttonNamed(page, 'Replace…').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /In place of the Prism/ }).click();
  await expect(page.locator('.ware', { hasText: 'Replaces the Prism' })).toHaveCount(3);
  await page.locator('.ware').last().click();
  await page.locator('#button-roster').click();
  await expect(page.locator('.panel.pack .entry')).toHaveText([/Prism/]);
});

test('a replay says how it ended, and what was on offer', async ({ page }) => {
  await enter(page, '>$cG');
  await press(page, 'ArrowUp', 'ArrowUp');
  const name = await page.locator('.ware strong').first().innerText();
  await buttonNamed(page, 'Break camp').click();
  await page.locator('#button-forward').click();
  await buttonNamed(page, 'Watch again').click();
  await expect(page.locator('#replay-line')).toContainText('The Everlamp goes home');
  await page.getByRole('slider').fill('2');
  await expect(page.locator('#replay-line')).toContainText(`Camp: ${name.trim()}`);
});

test('a defeat tells its last turns, and one press plays again', async ({ page }) => {
  await enter(page, 'S>o.G');
  await mash(page, () => press(page, ...Array(5).fill('KeyZ')));
  await expect(dialog(page, 'All have fallen').locator('ol li').last()).toContainText('falls!');
  await expectAccessible(page);
  await buttonNamed(page, 'Retry').click();
  await expectStatus(page, 'playing');
  await expect(page.locator('.card.fallen')).toHaveCount(0);
});

test('a gamepad aims, fires, takes a reward, looks at its heroes and wins', async ({ page }) => {
  const pad = await simulateGamepad(page);
  await enter(page, LAIR);
  await pad.plugIn();
  const full = await oil(page);
  await pad.tap('LT', 'LT');
  await expect(page.locator('#caption')).toContainText(/Bash.*RT/);
  await pad.tap('RT');
  expect(await oil(page)).toBeLessThan(full - 1);
  await mash(page, () => pad.tap('up'));
  await expect(dialog(page, 'Spoils')).toBeVisible();
  await pauseBeforePress(page);
  await pad.tap('right', 'A');
  await expect(dialog(page, 'Spoils')).toBeHidden();
  await pad.tilt(0, 0, 0, -1);
  await pad.tilt();
  await expect(dialog(page, 'Heroes').getByRole('button', { name: 'Close' })).toBeInViewport({ ratio: 1 });
  await pad.tap('B');
  await mash(page, () => pad.tap('up'));
  await expect(dialog(page, 'Victory')).toContainText('Everlamp');
});

test('a threat on the left covers none of the log, in a window of any size', async ({ page }) => {
  await enter(page, '..s..\nS.^.s\n..s.G');
  await press(page, 'KeyZ', 'KeyZ', 'KeyZ');
  await expect(page.locator('.threats.left .threat')).toHaveCount(1);
  for (const [width, height] of [
    [800, 600],
    [1024, 768],
    [1280, 720],
    [1920, 1080],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await overlaps(page, '.threat, #log, #compass'), `${width}×${height}`).toEqual([]);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the cards, the pad and the monster are in view either way up, and a tap fires a skill', async ({
    page,
  }) => {
    await enter(page, LAIR);
    await expectToFit(page);
    for (const { viewport } of [{ viewport: { width: 740, height: 280 } }, PHONE_ON_ITS_SIDE, PHONE]) {
      await page.setViewportSize(viewport);
      await expect(page.locator('.foe-label').first()).toBeInViewport({ ratio: 1 });
      expect(await overlaps(page, '.card, #pad button, #tools button, #caption, #compass')).toEqual([]);
      expect(await outOfReach(page)).toEqual([]);
    }
    await card(page, 'Mage').tap();
    await expect(page.locator('#speech')).toContainText('Orrin: Fire!');
    const left = await oil(page);
    await card(page, 'Mage').tap();
    await expect(page.locator('#caption')).toHaveText('That skill is still resting.');
    expect(await oil(page)).toBe(left);
  });

  test('beset on all sides, nothing covers the hint, the log or a long name', async ({ page }) => {
    await openDungeon(page, draw('..s..\nS.^.s\n..s.G', LEGEND), '&mode=party&name1=Bartholomew');
    await page.locator('#caption.hint').waitFor();
    await press(page, 'KeyZ', 'KeyZ', 'KeyZ');
    await expect(page.locator('.threats:is(.left, .right) .threat')).toHaveCount(2);
    for (const viewport of [{ width: 740, height: 280 }, PHONE_ON_ITS_SIDE.viewport, PHONE.viewport]) {
      await page.setViewportSize(viewport);
      for (const words of ['#caption', '#log p:last-child'])
        await expect(page.locator(words)).toBeInViewport({ ratio: 0.9 });
      expect(await overlaps(page, '.threat, #caption, #log, #minimap, #tools button')).toEqual([]);
      const name = page.locator('.card strong').first();
      expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
      expect((await page.locator('#minimap').boundingBox()).width).toBeGreaterThan(100);
    }
    await page.locator('#minimap').tap();
    await expect(page.locator('.automap')).toBeVisible();
  });

  test('an offer takes no tap as it appears, even far from the last one', async ({ page }) => {
    await enter(page, '>c.G');
    // In the page, so that it looks as the screen opens, however slow the machine is.
    await page.evaluate(() => {
      new MutationObserver(() => {
        window.openToTaps ??= [...document.querySelectorAll('.offer button')].map((button) => {
          const { left, top } = button.getBoundingClientRect();
          return button.contains(document.elementFromPoint(left + 9, top + 9));
        });
      }).observe(document.querySelector('#screens'), { childList: true });
    });
    await page.locator('#button-forward').tap();
    await expect(dialog(page, 'Camp')).toBeVisible();
    expect(new Set(await page.evaluate(() => window.openToTaps))).toEqual(new Set([false]));
    await buttonNamed(page, 'Look around first').tap();
    await expect(buttonNamed(page, 'Choose')).toBeVisible();
  });

  test('a whole run by the buttons on screen ends as it does in Node, and can be watched again', async ({
    page,
  }) => {
    const game = plannedRun({ seed: 3, floors: 2, difficulty: 'easy' });
    await open(page, '?mode=party&seed=3&floors=2&difficulty=easy');
    await playByButtons(page, game);
    await expect(page.locator('.ending')).toContainText(`Score ${game.view.score}.`);
    await expectToFit(page);
    await buttonNamed(page, 'Watch again').tap();
    await expect(page.locator('#heroes')).toBeVisible();
    await expect(page.locator('#position')).not.toHaveAttribute('data-floor', '1');
  });

  test('a camp sells what the party can pay for, and its wares keep their places', async ({ page }) => {
    await enter(page, '>$c.G');
    await press(page, 'ArrowUp', 'ArrowUp');
    const wares = dialog(page, 'Camp').locator('.ware');
    const names = await wares.locator('strong').allInnerTexts();
    await expectToFit(page);
    await wares.first().tap();
    await expect(wares.first()).toContainText('Bought');
    await expect(wares.locator('strong')).toHaveText(names);
    await expect(wares.last()).toBeDisabled();
    await expectAccessible(page);
    await buttonNamed(page, 'Break camp').tap();
    await expect(card(page, 'Mage')).toBeVisible();
  });
});

/** The elements that leave the window or cover one another. */
function overlaps(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    const meet = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const isOut = (box) => box.top < 0 || box.bottom > innerHeight;
    return elements
      .filter(
        (_, at) => isOut(boxes[at]) || boxes.some((other, index) => index !== at && meet(boxes[at], other)),
      )
      .map((element) => element.id || element.className);
  });
}
