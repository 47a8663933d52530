import { writeReplay } from '../../game/replay.ts';
import { button, type Child, el } from '../dom.ts';
import { fileInput } from '../files/file-input.ts';
import { clockText } from '../hud/clock-text.ts';
import { explain } from '../notices.ts';
import { openReplay } from '../replay/replay-screen.ts';
import type { Shell } from '../shell.ts';
import { dateText } from '../texts/date-text.ts';
import { text } from '../texts/texts.ts';
import { type Card, planOf } from './card.ts';
import { askName, askToDelete, attempt } from './dialogs.ts';
import { factsOf } from './facts.ts';
import { withLabel } from './label.ts';
import { loadRun, resumeRun } from './resume.ts';
import { exportGame, exportRun } from './run-file.ts';
import { readShelf, type Unreadable } from './shelf.ts';
import { worthKeeping } from './worth-keeping.ts';
import '../styles/saves.css';

export function showSavesScreen(shell: Shell): void {
  const { screens, keeper } = shell;
  if (screens.topName === 'saves') return;
  // Whoever comes here from a run means to keep it, even before its first step.
  if (keeper.current?.use === 'fresh') keeper.current.keep();
  screens.open(() => {
    const { cards, unreadable } = readShelf();
    const rows = [
      ...worthKeeping(cards).map((card) => savedRow(shell, card)),
      ...unreadable.map((save) => unreadableRow(shell, save)),
    ];
    return {
      name: 'saves',
      title: text.saves.title,
      content: [
        rows.length > 0 ? el('ul', {}, ...rows) : el('p', {}, text.saves.none),
        el('p', { class: 'aside' }, text.saves.about),
        el(
          'div',
          { class: 'buttons' },
          button(text.saves.import, () => fileInput().click()),
          button(text.menus.back, () => screens.close()),
        ),
      ],
    };
  });
}

function savedRow(shell: Shell, card: Card): HTMLElement {
  const { id, name, status, timeLeft, elapsed, playedAt } = card;
  const plan = planOf(card.plan);
  const isCurrent = shell.keeper.current?.id === id;
  const [mode, ...facts] = factsOf(card);
  const source =
    plan.source === 'generated'
      ? text.saves.seed(String(plan.recipe.seed))
      : plan.source === 'own'
        ? text.saves.ownDungeon
        : plan.name === 'classic' && text.menus.classic;
  const when = dateText(playedAt);
  const clock = timeLeft === null ? clockText(elapsed) : text.saves.timeLeft(clockText(timeLeft));
  const ending = status !== 'playing' && text.menus.endings[plan.mode][status];
  return row(
    id,
    name || joined(mode, source),
    [joined(name && mode, name && source, ...facts, ending || clock), isCurrent ? text.saves.current : when],
    [
      ending
        ? [text.saves.watchAgain, () => watch(shell, id)]
        : [text.saves.resume, () => resumeRun(shell, id)],
      [text.saves.name, () => askName(shell, card)],
      [
        text.saves.export,
        () => (isCurrent ? exportGame(shell.session.game, { plan, name }) : exportRun(shell, id)),
      ],
      [text.saves.delete, () => askToDelete(shell, id, name || joined(mode, ...facts))],
    ],
  );
}

function unreadableRow(shell: Shell, { id, problem }: Unreadable): HTMLElement {
  const { unreadable } = text.saves;
  const element = row(
    id,
    unreadable,
    [explain(problem)],
    [
      [text.saves.export, () => exportRun(shell, id)],
      [text.saves.delete, () => askToDelete(shell, id, unreadable)],
    ],
  );
  element.classList.add('unreadable');
  return element;
}

function row(id: string, title: string, lines: string[], deeds: [string, () => unknown][]): HTMLElement {
  const headingId = `save-${encodeURIComponent(id)}`;
  const buttons = deeds.map(([label, deed]) =>
    button(label, () => attempt(deed), { 'aria-describedby': headingId }),
  );
  return el(
    'li',
    {},
    el(
      'div',
      {},
      el('h3', { id: headingId }, title),
      ...lines.map((line) => el('p', { class: 'aside' }, line)),
    ),
    el('div', { class: 'buttons' }, ...buttons),
  );
}

function joined(...parts: Child[]): string {
  return parts.filter(Boolean).join(' · ');
}

async function watch(shell: Shell, id: string): Promise<void> {
  const run = await loadRun(shell, id);
  if (run)
    openReplay(shell, withLabel(writeReplay(run.game), { plan: planOf(run.card.plan), name: run.card.name }));
}
