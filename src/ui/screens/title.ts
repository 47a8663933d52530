import type { Mode } from '../../game/game.ts';
import { dailySeed } from '../../generate/dungeon/daily.ts';
import { button, type Child, choice, el } from '../dom.ts';
import { openImport } from '../files/entry.ts';
import { SHIPPED_MODES, type Shipped } from '../plan/fixed-mazes.ts';
import { fixedPlan, planFromSettings } from '../plan/plan.ts';
import { startDemo } from '../play/demo.ts';
import { continueButton, showSaves } from '../saves/entry.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';
import { showHelp } from './help.ts';

export function showTitle(shell: Shell): void {
  const { screens, settings, launcher } = shell;
  const start = (mode: Mode, seed?: string): void =>
    void launcher.start(planFromSettings(mode, settings.values, seed));
  const modeRow = (mode: Mode, ...options: Child[]): HTMLElement =>
    el(
      'div',
      { class: 'mode' },
      el(
        'button',
        {
          type: 'button',
          onclick: () => start(mode),
          'aria-label': text.menus.modes[mode],
          'aria-describedby': `about-${mode}`,
        },
        el('strong', {}, text.menus.modes[mode]),
        el('span', { id: `about-${mode}` }, text.menus.aboutModes[mode]),
      ),
      el('div', { class: 'options' }, ...options),
    );
  startDemo(shell);
  screens.open(() => {
    const { names, choices } = text.panel;
    return {
      name: 'title',
      title: 'Wirecrawl',
      onBack: () => {},
      content: [
        el('p', { class: 'tagline' }, text.menus.tagline),
        continueButton(shell),
        modeRow(
          'crawl',
          choice(names.difficulty, choices.difficulty, settings.values.difficulty, (difficulty) =>
            settings.set({ difficulty }),
          ),
          button(text.menus.daily, () => start('crawl', dailySeed(new Date().toISOString().slice(0, 10)))),
        ),
        modeRow(
          'explore',
          button(text.menus.classic, () => void launcher.start(fixedPlan('classic'))),
        ),
        modeRow(
          'time-attack',
          choice(names.raceView, choices.raceView, settings.values.raceView, (raceView) =>
            settings.set({ raceView }),
          ),
        ),
        shippedRow(shell),
        el(
          'div',
          { class: 'buttons' },
          button(text.editor.title, () => shell.showEditor()),
          button(text.saves.title, () => showSaves(shell)),
          button(text.files.open, () => openImport(shell)),
          button(text.play.commands.help, () => showHelp(shell)),
        ),
      ],
    };
  });
}

function shippedRow({ launcher }: Shell): HTMLElement {
  const buttons = Object.entries(SHIPPED_MODES).map(([name, mode]) => {
    const { title, kind } = text.editor.shipped[name as Shipped];
    const onclick = (): void => void launcher.start(fixedPlan(name, mode));
    return el('button', { type: 'button', onclick }, el('small', {}, kind), ' ', title);
  });
  return el('div', { class: 'buttons shipped' }, ...buttons);
}
