// Plays a bot's party game in the page, by its on-screen buttons alone.
import type { Page } from '@playwright/test';
import { GO_TOWARD } from '../../src/maze/action.ts';
import { HEADINGS, quartersBetween } from '../../src/maze/heading.ts';
import { Game, generateDungeon } from '../../src/rules/index.ts';
import { Planner } from '../bots/party/planner.ts';

const TURNS = [[], ['turnRight'], ['turnAround'], ['turnLeft']];

/** A bot's whole run, with its steps by the compass made as a player makes them: a turn, and a step forward. */
export function plannedRun(options) {
  const game = new Game(generateDungeon({ mode: 'party', ...options }), { mode: 'party' });
  const act = game.act.bind(game);
  game.act = (action) => {
    const heading = HEADINGS.find((way) => GO_TOWARD[way] === action);
    const moves = heading
      ? [...TURNS[quartersBetween(game.view.pose.heading, heading)], 'forward']
      : [action];
    return moves.flatMap(act);
  };
  return new Planner(game).play().game;
}

const handOf = (hero, slot) => `.takers .panel:nth-child(${hero + 1}) .entry:nth-of-type(${slot + 1})`;

/** The selectors of the buttons that play an action. */
function buttonsFor(action, { heroes }) {
  if (action === 'drinkPotion') return ['#button-sharePotion'];
  if (typeof action === 'string') return [`#button-${action}`];
  if (action.type === 'choose' && action.replaces) {
    const wearer = heroes.findIndex(({ gear }) => gear.includes(action.replaces));
    const hand = handOf(wearer, heroes[wearer].gear.indexOf(action.replaces));
    return ['#change-hand', hand, `[id="ware-${action.option}"]`];
  }
  if (action.type === 'choose')
    return [action.option === 'leave' ? '.offer .primary' : `[id="ware-${action.option}"]`];
  if (action.type === 'equip')
    return [
      '#button-roster',
      `#gear-${action.gear}`,
      handOf(action.hero, Math.max(0, heroes[action.hero].gear.indexOf(action.replaces))),
      '.journal .pinned button',
    ];
  if (action.type !== 'skill') return [`#button-${action.type}`];
  const { skills, readied } = heroes[action.hero];
  const card = `.card:nth-child(${action.hero + 1})`;
  const changes = (skills.indexOf(action.skill) - skills.indexOf(readied) + skills.length) % skills.length;
  return [...Array(changes).fill(`${card} .change`), `${card} .face`];
}

export async function playByButtons(page: Page, { dungeon, recording, play }: Game) {
  const twin = new Game(dungeon, { ...play.setup, mode: 'party' });
  const buttons = recording.actions.flatMap((action) => {
    const selectors = buttonsFor(action, twin.view);
    twin.act(action);
    return selectors;
  });
  await page.evaluate(async (selectors) => {
    for (const selector of selectors) {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      document.querySelector(selector).click();
    }
  }, buttons);
}
