// What a party can do, and why it sometimes cannot.
import { between, oneOf, record, type Shape, text } from '../../game/save/shapes.ts';
import { type Action, MOVES } from '../../maze/action.ts';
import { GEAR_NAMES, type GearName } from './content/gear.ts';
import { SKILL_NAMES, type SkillName } from './content/skills.ts';
import { targetOf } from './heroes/attack.ts';
import { exchangesOf, holderOf, replaceable } from './heroes/equipment.ts';
import { obstacleToSkill } from './heroes/skills.ts';
import { answersTo } from './offers/choose.ts';
import { mostHurt } from './round/care.ts';
import type { Obstacle } from './round/events.ts';
import type { Round } from './round/round.ts';
import type { Option, PartyState } from './round/state.ts';

/** A hero is named by their place: 0 front left, 1 front right, 2 back left, 3 back right. */
export type PartyAction =
  /** Everyone who can reach the first monster ahead attacks it, without a step. */
  | { type: 'attack' }
  /** Fires any skill that the hero knows, which also readies it. */
  | { type: 'skill'; hero: number; skill: SkillName }
  /** Takes no turn. */
  | { type: 'ready'; hero: number; skill: SkillName }
  | { type: 'swapRanks' }
  /** Takes no turn, and cannot be done in a fight. A hero with no hand free gives `replaces` in exchange. */
  | { type: 'equip'; hero: number; gear: GearName; replaces?: GearName }
  /** With no hand free, a piece of gear replaces the one that its option names, or else `replaces`. */
  | { type: 'choose'; option: string; replaces?: GearName };

type Choice = Extract<PartyAction, { type: 'choose' }>;

const hero = between(0, 3);
const gear = oneOf(GEAR_NAMES);
const FIELDS: Readonly<Record<PartyAction['type'], Record<string, Shape<unknown>>>> = {
  attack: {},
  skill: { hero, skill: oneOf(SKILL_NAMES) },
  ready: { hero, skill: oneOf(SKILL_NAMES) },
  swapRanks: {},
  equip: { hero, gear },
  choose: { option: text },
};
const typeShape = record({ type: oneOf(Object.keys(FIELDS) as PartyAction['type'][]) });

export const actionShape: Shape<PartyAction> = (value, path) => {
  const { type } = typeShape(value, path);
  const isExchange = (type === 'equip' || type === 'choose') && (value as Choice).replaces !== undefined;
  const fields = isExchange ? { ...FIELDS[type], replaces: gear } : FIELDS[type];
  return { type, ...record(fields)(value, path) } as PartyAction;
};

export function obstacleToAction(round: Round, action: Action | PartyAction): Obstacle | undefined {
  const { state } = round;
  if (typeof action === 'object' && action.type === 'choose')
    return choices(state).some(
      ({ option, replaces }) => option === action.option && replaces === action.replaces,
    )
      ? undefined
      : 'noSuchOption';
  if (state.offer) return 'offerOpen';
  if (action === 'drinkPotion') return obstacleToPotion(round);
  if (typeof action === 'string')
    return action === 'wait' || MOVES.includes(action) ? undefined : 'unknownAction';
  switch (action.type) {
    case 'attack':
      return state.heroes.some((one) => targetOf(round, one)) ? undefined : 'noTarget';
    case 'swapRanks':
      return round.isUnder('quake') ? 'forbidden' : undefined;
    case 'equip':
      if (!holderOf(state, action.gear, action.hero)) return 'unknownAction';
      if (!exchangesOf(state.heroes[action.hero]).includes(action.replaces)) return 'unknownAction';
      return round.isInFight() ? 'inFight' : undefined;
    default: {
      const one = state.heroes[action.hero];
      if (!one.skills.includes(action.skill)) return 'unknownAction';
      if (action.type === 'skill') return obstacleToSkill(round, one, action.skill);
      return one.readied === action.skill ? 'unknownAction' : undefined;
    }
  }
}

function obstacleToPotion(round: Round): Obstacle | undefined {
  if (round.state.potions === 0) return 'noPotion';
  if (round.isUnder('blight')) return 'forbidden';
  return mostHurt(round.state) ? undefined : 'unhurt';
}

/** Each answer as it is offered, and then each other place for its gear. */
function choices(state: PartyState): Choice[] {
  const answers = answersTo(state);
  const plain = ({ id }: Option): Choice => ({ type: 'choose', option: id });
  const elsewhere = (option: Option): Choice[] =>
    option.type === 'gear'
      ? replaceable(state, option.gear).map((replaces) => ({ ...plain(option), replaces }))
      : [];
  return [...answers.map(plain), ...answers.flatMap(elsewhere)];
}

export function legalActions(round: Round): (Action | PartyAction)[] {
  const { state } = round;
  if (state.offer) return choices(state);
  const owned = round.isInFight()
    ? []
    : [...new Set([...state.heroes.flatMap(({ gear }) => gear), ...state.pack])];
  const bySkill = (type: 'skill' | 'ready'): PartyAction[] =>
    state.heroes.flatMap(({ skills }, place) => skills.map((skill) => ({ type, hero: place, skill })));
  const tried: (Action | PartyAction)[] = [
    'drinkPotion',
    { type: 'attack' },
    ...bySkill('skill'),
    { type: 'swapRanks' },
    ...bySkill('ready'),
    ...owned.flatMap((piece) =>
      state.heroes.flatMap((taker, place) =>
        exchangesOf(taker).map(
          (replaces): PartyAction => ({
            type: 'equip',
            hero: place,
            gear: piece,
            ...(replaces && { replaces }),
          }),
        ),
      ),
    ),
  ];
  return [...MOVES, 'wait', ...tried.filter((action) => !obstacleToAction(round, action))];
}
