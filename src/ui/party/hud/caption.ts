// The line above the cards: the aimed skill's rule, a hint, a warning, a remark or the opening.
import type { Game } from '../../../game/game.ts';
import type { Party } from '../../../rules/party/party.ts';
import { controlCap, withControlNames } from '../../hud/control-names.ts';
import { currentDevice, deviceChanged } from '../../input/device.ts';
import { byId, type Child, el, fill } from '../../kit/dom.ts';
import type { Command } from '../../run/commands.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { prose, skillCost, skillName, skillRules } from '../lore/index.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';
import { dangerInWords } from '../words/monsters.ts';
import { forecastInWords } from '../words/narration.ts';
import { villainOf } from '../words/story.ts';
import { eventText } from '../words/texts/index.ts';
import { type Aim, aimChanged, currentAim } from './aim.ts';
import type { Coach } from './coach.ts';
import { dodgesIn } from './dodges.ts';
import type { Advice } from './lessons.ts';
import { type Remark, remarkOn } from './remarks.ts';

/** The opening stays for this many turns, unless a hint needs its place. */
const OPENING_TURNS = 3;

export function showCaption(host: ModeHost, coach: Coach): void {
  const { session, layer, gone } = host;
  const caption = layer.appendChild(
    el('p', { id: 'caption', 'data-over-picture': true, 'aria-hidden': 'true' }),
  );
  let spoken = '';
  let remark: Remark | undefined;

  const show = (tone: string, words: string, ...content: Child[]): void => {
    caption.className = tone;
    fill(caption, ...content);
    if (words && words !== spoken) byId('speech').append(el('p', {}, words));
    spoken = words;
  };
  const update = (): void => {
    const { game, isSteerable } = session;
    const aim = currentAim();
    const refusal = remark?.tone === 'refusal' && remark.words();
    const danger = game.status === 'playing' && dangerInWords(viewOf(game), game.pose);
    const advice = isSteerable && !aim && !refusal && !danger ? coach.adviceFor(game) : coach.standBy();
    caption.toggleAttribute('data-marked', Boolean(danger));
    caption.dataset.hero = String(advice?.hero ?? '');
    if (aim)
      show(
        'rule',
        prose([...ruleOf(game, aim), ...forecastInWords(game, aim.hero, aim.skill)]),
        ...ruleLine(host, aim),
      );
    else if (refusal) show('refusal', '', refusal);
    else if (!danger && wouldMissCamp(game)) show('refusal', eventText.campAtRisk, eventText.campAtRisk);
    else if (advice) show('hint', ...hintLine(host, advice));
    else if (danger) show('danger', ...dangerLine(host, danger));
    else if (remark) show(remark.tone, remark.words(), remark.words());
    else if (isSteerable && viewOf(game).turns < OPENING_TURNS && game.dungeon.goals.length > 0) {
      const opening = partyText.opening(villainOf(game.dungeon));
      show('story', opening, opening, ' ', controlCap(host, 'forward'));
    } else show('', '');
  };
  session.acted.listen((events) => {
    remark = remarkOn(events);
  }, gone);
  host.keepUp(update);
  for (const signal of [aimChanged, deviceChanged]) signal.listen(update, gone);
}

function wouldMissCamp(game: Game): boolean {
  return (
    viewOf(game).inFight && (game.play as Party).preview('forward').some(({ type }) => type === 'missedCamp')
  );
}

/** The skill's name and cost, what it does, and why it cannot be fired, if it cannot. */
function ruleOf(game: Game, { hero, skill }: Aim): [name: string, rule: string, obstacle: string] {
  const user = viewOf(game).heroes[hero];
  const { obstacle, oil, rest } = user.aims[user.skills.indexOf(skill)];
  return [
    partyText.skillWithCost(skillName(skill), skillCost(skill, { oil, rest })),
    prose(skillRules(skill, user)),
    obstacle ? partyText.obstacles[obstacle] : '',
  ];
}

function ruleLine(host: ModeHost, aim: Aim): Child[] {
  const [name, rule, obstacle] = ruleOf(host.session.game, aim);
  const { hints } = partyText;
  const order = (command: Command, words: string): Child =>
    el('span', { class: 'order' }, controlCap(host, command), words);
  return [
    el('strong', {}, name),
    ` ${rule} `,
    el('em', {}, obstacle),
    ...(aim.isHeld ? [order('attack', hints.cast), ' ', order('aim', hints.next)] : []),
  ];
}

function dangerLine(host: ModeHost, danger: string): [spoken: string, ...content: Child[]] {
  const commands = dodgesIn(host.session.game);
  const words = commands.length > 0 ? partyText.stepOff : partyText.noDodge;
  const [spoken, ...content] = hintLine(host, { words, commands });
  return [spoken, `${danger} `, ...content];
}

function hintLine(host: ModeHost, advice: Advice): [spoken: string, ...content: Child[]] {
  const { words, commands = [], byTouch, byGamepad } = advice;
  const device = currentDevice();
  if (device === 'touch' && byTouch) return [`${words} ${byTouch}`, `${words} `, el('kbd', {}, byTouch)];
  const controls = (device === 'gamepad' && byGamepad) || commands;
  const names = withControlNames(host, partyText.list(controls.map((command) => `{${command}}`)));
  return [`${words} ${names}`, `${words} `, ...controls.map((command) => controlCap(host, command))];
}
