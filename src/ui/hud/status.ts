// The read-outs at the top of the screen.
import type { Game } from '../../game/game.ts';
import { type Icon, ITEM_ICONS, keyIcon, PLAYER_ICON } from '../../render/map/icons.ts';
import { cssColour, PALETTES } from '../../sight/palette.ts';
import { byId, type Child, el, fill, glyph } from '../dom.ts';
import type { Session } from '../play/session.ts';
import { text } from '../texts/texts.ts';
import { clockText } from './clock-text.ts';
import { goalBearing, positionText } from './whereabouts.ts';

const LOW_SHARE = 0.25;
const LAST_SECONDS = 5;

export function iconGlyph({ path, ink }: Icon): SVGSVGElement {
  return glyph(path, ink === 'wall' || ink === 'start' ? undefined : cssColour(PALETTES.classic.inks[ink]));
}

export function meter(name: string, value: number, most: number, tone: string): HTMLElement {
  const attributes = {
    role: 'meter',
    'aria-label': name,
    'aria-valuenow': value,
    'aria-valuemin': 0,
    'aria-valuemax': most,
  };
  const bar = el('span', { class: 'bar' });
  bar.style.setProperty('--share', String(value / most));
  const isLow = value <= most * LOW_SHARE;
  return el(
    'div',
    { class: `meter ${tone}${isLow ? ' low' : ''}`, ...attributes },
    el('span', {}, name),
    bar,
    el('b', {}, String(value)),
  );
}

export function showStatus(session: Session): void {
  const { game, run, view } = session;
  const { floor, x, y, heading } = game.pose;
  const position = byId('position');
  Object.assign(position.dataset, { floor, x, y, heading });
  const letter = text.things.headingLetters[game.believedPose.heading];
  fill(position, el('b', {}, letter), ` ${positionText(game)}`);
  Object.assign(document.body.dataset, { mode: game.mode, view, role: run.role });
  if (run.role === 'demo') delete document.body.dataset.status;
  else document.body.dataset.status = game.status;

  const bearing = goalBearing(session);
  const pointer = glyph(PLAYER_ICON.path);
  pointer.style.rotate = `${bearing?.turn ?? 0}rad`;
  fill(
    byId('status'),
    el('p', { class: 'place' }, placeText(game), !game.crawl && el('span', {}, text.play.steps(game.steps))),
    !game.crawl && el('p', { id: 'clock', role: 'timer' }),
    bearing && el('p', { class: 'bearing' }, pointer, text.play.goalBearing(bearing.point)),
    ...vitals(game),
  );
  showClock(session);
}

export function showClock({ game }: Session): void {
  const clock = document.getElementById('clock');
  const time =
    game.timeLeft === null ? clockText(game.elapsed) : (Math.ceil(game.timeLeft / 100) / 10).toFixed(1);
  if (!clock || clock.textContent === time) return;
  clock.textContent = time;
  clock.classList.toggle('low', game.timeLeft !== null && game.timeLeft <= LAST_SECONDS * 1000);
}

function placeText({ dungeon: { floors }, pose }: Game): Child {
  const { theme } = floors[pose.floor];
  const depth = floors.length > 1 && text.play.floorOf(pose.floor + 1, floors.length);
  const words = [depth, theme && text.things.themes[theme]].filter(Boolean);
  return words.length > 0 && el('span', {}, words.join(' · '));
}

function vitals({ crawl, progress }: Game): Child[] {
  const { play, things } = text;
  const chip = (icon: Icon, name: string, label: string): HTMLElement =>
    el(
      'span',
      { class: 'chip', role: 'img', 'aria-label': name, title: name },
      iconGlyph(icon),
      el('span', {}, label),
    );
  const keys = progress.keys.map((key) => chip(keyIcon(key), things.keys[key], things.keys[key]));
  if (!crawl) return [el('p', { class: 'chips' }, ...keys)];
  const { health, maxHealth, oil, maxOil, attack, treasure } = crawl.hero;
  return [
    meter(play.health, health, maxHealth, 'health'),
    meter(play.oil, oil, maxOil, 'oil'),
    el(
      'p',
      { class: 'chips' },
      chip(ITEM_ICONS.blade, `${play.attack} ${attack}`, String(attack)),
      chip(ITEM_ICONS.gem, `${play.treasure} ${treasure}`, String(treasure)),
      ...keys,
    ),
  ];
}
