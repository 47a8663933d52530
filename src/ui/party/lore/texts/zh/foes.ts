import {
  BLINK_TURNS,
  GETAWAY_TURNS,
  HOLD_REACH,
  NOTICE,
  ROUSE_REACH,
  SNUFFED_BURN,
  SNUFFED_LIGHT,
  STEADY_TURNS,
  STIFLED_TURNS,
} from '../../../../../rules/party/content/balance.ts';
import type { FoeWording } from '../wording.ts';
import { names } from './names.ts';

const VICTIMS = {
  near: '近侧的一位英雄',
  rank: '近侧的两位英雄',
  far: '远侧的一位英雄',
  weakest: '生命最少的英雄',
  all: '每位英雄',
};

const LAWS = {
  snuff: `它追猎时，提灯最多照亮${SNUFFED_LIGHT}格，每回合消耗${SNUFFED_BURN}点灯油。`,
  blight: '它追猎时，英雄无法恢复生命或复活。',
  stifle: `它追猎时，技能冷却延长${STIFLED_TURNS}回合。`,
  quake: '它追猎时，碰撞伤害加倍，前后排无法互换。',
};

export const foes: FoeWording = {
  health: (health) => `生命${health}。`,
  habits: {
    chase: '沿最短的路逼近。',
    flank: '绕向队伍的侧面或背后。',
    skirmish: '只靠近到能攻击的位置。',
    hold: `受伤之前，不离开岗位${HOLD_REACH}格以外。`,
    rooted: '从不移动。',
  },
  pace: (pace) => (pace < 1 ? '每隔一回合移动一次。' : `每回合移动${pace}格。`),
  lunges: '队伍走开时，它会扑上来。',
  lurks: {
    asleep: '在它或同伴被惊动之前一直沉睡。',
    hidden: `在队伍走到${NOTICE.hidden}步以内之前一直隐藏。`,
    patrol: `来回巡逻，能看见前方${NOTICE.patrol}格。`,
  },
  shapes: {
    bite: ({ harm }) => `从相邻格攻击：${harm}。`,
    dart: ({ harm, reach }) => `从${reach}步内攻击，可绕过拐角和同伴：${harm}。蓄力之后，还能多追队伍1步。`,
    smash: ({ harm }) => `猛砸面前一格：${harm}。`,
    sweep: ({ harm }) => `横扫面前一格及其左右两格：${harm}。`,
    ring: ({ harm, reach }) => `攻击周围${reach}步内的所有格子：${harm}。`,
    shot: ({ harm, reach }) => `命中直线${reach}格内的第一个目标：${harm}。`,
    beam: ({ harm, reach }) => `贯穿直线${reach}格内的一切：${harm}。`,
    charge: ({ harm, reach }) => `冲锋至多${reach}格，撞上第一个目标：${harm}。`,
    cone: ({ harm, reach }) => `席卷长${reach}格、宽3格内的一切：${harm}。`,
    lob: ({ harm, reach }) => `从2至${reach}步外抛向队伍所在的格子：${harm}。`,
    splash: ({ harm, reach }) => `从2至${reach}步外抛向队伍所在的格子及其四周：${harm}。`,
    summon: ({ called, most = 1 }) => `召唤生命减半的${called}，最多同时${most}个。`,
    mend: ({ damage, reach }) => `为${reach}格内受伤最重的同伴恢复${damage}点生命。`,
  },
  harm: (damage, hits) => (damage ? `对${VICTIMS[hits]}造成${damage}点伤害` : '不造成伤害'),
  riders: {
    ails: (ailment) => `受伤的英雄陷入${names.afflictions[ailment.with]}状态${ailment.turns}回合。`,
    drains: (oil) => `偷走${oil}点灯油并逃跑${GETAWAY_TURNS}回合，死亡时归还。`,
    moves: (how) => (how === 'drag' ? '这会把队伍拖到它跟前。' : '这会使队伍向右转。'),
    rest: (turns) => `该攻击随后冷却${turns}回合。`,
  },
  traits: {
    shield: (less) => `盾牌使来自正面的普通攻击减少${less}点伤害（至少1点），眩晕、沉睡或被标记时无效。`,
    armour: (less) => `护甲使普通攻击减少${less}点伤害（至少1点），有异常状态时无效。`,
    regenerates: (health) => `每回合恢复${health}点生命，燃烧或眩晕时除外。`,
    rages: (more) => `每受伤一个回合，它的攻击伤害就增加${more}点。`,
    rouses: (more) => `${ROUSE_REACH}格内其他敌人的单体攻击多造成${more}点伤害，它眩晕或沉睡时无效。`,
    backstabs: (more) => `从队伍侧面或背后攻击时多造成${more}点伤害。`,
    splitsInto: (name) => `死亡时分裂成两只${name}。`,
    bursts: (damage) => `死亡一回合后爆裂，波及所在格和相邻格：每位英雄受到${damage}点伤害，敌人受到四倍。`,
    blinks: () => `受伤时闪现到距队伍2至3步处，每${BLINK_TURNS}回合一次。`,
    flies: () => '能飞越陷坑、捕兽夹和同伴。',
    phases: () => '能穿过薄墙和关着的门。',
    undead: () => '亡灵。',
    brittle: () => '受到的碰撞伤害加倍。',
    massive: () => `无法被移动或魅惑。妨碍行动的状态只持续1回合，此后${STEADY_TURNS}回合内免疫。`,
    deathless: () => '灯油耗尽时出现，添油后离去。它不会受伤，但队伍可以从它身上穿过。',
    leash: (reach) => `队伍离它开始追猎的地方超过${reach}格时，它会放弃并完全恢复。`,
    hoard: (gold) => `额外掉落${gold}枚金币。`,
    law: (law) => LAWS[law],
  },
  secondPhase: (helpers) =>
    `生命降到一半时，它${helpers.length ? `召来帮手（${helpers.join('、')}），` : '的'}攻击改为：`,
};
