import {
  BACKSTAB_FACTOR,
  BURN_DAMAGE,
  CHARMED_FACTOR,
  COLLISION,
  MARK_BONUS,
  POISON_DAMAGE,
  SNARE,
} from '../../../../../rules/party/content/balance.ts';
import type { HeroWording } from '../wording.ts';
import { names } from './names.ts';

export const heroes: HeroWording = {
  vitals: (health, attack) => `生命${health}，攻击${attack}。`,
  reach: (reach, needsFront) =>
    `${needsFront ? '在前排时可' : '在前后排都可'}攻击${reach === 1 ? '面前一格' : `前方${reach}格以内`}。`,
  talents: {
    armour: (less) => `每次受击少受${less}点伤害（至少1点）。`,
    farBonus: (more) => `对不相邻的敌人多造成${more}点伤害。`,
    holyBonus: (more) => `对亡灵多造成${more}点伤害。`,
    pierces: () => '无视盾牌和护甲。',
    backstabs: () => `从背后攻击，或攻击沉睡、尚未察觉的敌人时，伤害为${BACKSTAB_FACTOR}倍。`,
  },
  cost: (oil, rest) => `灯油${oil}，冷却${rest}回合`,
  areas: {
    first: (reach) => (reach === 1 ? '面前的敌人' : `前方${reach}格内最近的敌人`),
    last: (reach) => `前方${reach}格内最远的敌人`,
    lane: (reach) => `前方${reach}格内的所有敌人`,
    burst: (reach) => `前方${reach}格内最近的敌人及与其相邻的敌人`,
    around: (reach) => `${reach}步内的所有敌人`,
  },
  again: (areMany) => (areMany ? '它们' : '它'),
  effects: {
    damage: ({ amount }, whom) => `对${whom}造成${amount}点伤害。`,
    finish: ({ most }, whom) => `对${whom}造成等同于其已损失生命的伤害，最多${most}点。`,
    afflict: (effect, whom) => `使${whom}陷入${names.afflictions[effect.with]}状态${effect.turns}回合。`,
    push: ({ cells }, whom) => `把${whom}推开${cells}格。`,
    pull: (_, whom) => `把${whom}拉到面前，与原本在那里的敌人互换位置。`,
    dash: (_, whom) => `队伍冲到${whom}跟前。`,
    swap: (_, whom) => `队伍与${whom}互换位置，并转身面对其后背。`,
    retreat: ({ cells }) => `队伍后跳${cells}格，敌人不会扑上来。`,
    ward: ({ amount, turns }) => `${turns}回合内，每位英雄获得可吸收${amount}点伤害的护佑。`,
    guard: ({ amount, turns }) => `${turns}回合内，由这位英雄承受所有攻击，每次少受${amount}点伤害。`,
    counter: ({ amount, turns }) => `${turns}回合内，相邻的敌人每击中一位英雄就受到${amount}点伤害。`,
    heal: ({ amount }) => `为损失生命最多的英雄恢复${amount}点生命，并解除全队的异常状态。`,
    raise: ({ amount }) => `让排在最前的倒下英雄以${amount}点生命复活。`,
    ice: ({ turns }) => `${turns}回合内，寒冰封住队伍两侧和身后的空格，挡住敌人及其射击。`,
    snare: ({ turns }) =>
      `${turns}回合内，队伍相邻的每个空格都有一个捕兽夹。踩中的敌人受到${SNARE.damage}点伤害，并定身${SNARE.pinned}回合。`,
  },
  followedBy: {
    others: '随后其他英雄攻击。',
    pushes: '其他英雄在推开之前攻击。',
    all: '随后全队攻击。',
    nobody: '本回合无人攻击。',
  },
  collision: `被推到墙、冰或其他敌人上的敌人受到${COLLISION.damage}点伤害并眩晕${COLLISION.stun}回合，被撞的敌人也一样。陷坑造成${COLLISION.pitDamage}点伤害并眩晕${COLLISION.pitStun}回合。`,
  afflictions: {
    stunned: '无法行动。',
    asleep: '受伤之前不会行动。',
    blind: '可以移动，但无法蓄力。',
    afraid: '会逃开。',
    charmed: `以${CHARMED_FACTOR}倍的力量攻击其他敌人。`,
    pinned: '无法移动。',
    taunted: '会走向队伍，且只从相邻格攻击。',
    burning: `每回合结束时受到${BURN_DAMAGE}点伤害，且无法再生。`,
    marked: `英雄的每一击多造成${MARK_BONUS}点伤害，并无视其盾牌和护甲。`,
    poisoned: `每回合损失${POISON_DAMAGE}点生命，但不会因此倒下。`,
    webbed: '无法普通攻击，但可以使用技能。',
    hexed: '无法使用技能。',
  },
  disabling: '已蓄力的攻击会被打断。',
  defined: (term, meaning) => `${term}：${meaning}`,
};
