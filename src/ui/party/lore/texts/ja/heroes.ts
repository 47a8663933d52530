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
  vitals: (health, attack) => `体力${health}、攻撃力${attack}。`,
  reach: (reach, needsFront) =>
    `${needsFront ? '前列から' : '前列からも後列からも'}、${reach === 1 ? '目の前のマスを' : `前方${reach}マスまで`}攻撃できる。`,
  talents: {
    armour: (less) => `受ける一撃ごとにダメージが${less}減る（最低1）。`,
    farBonus: (more) => `隣より遠い敵へのダメージが${more}増える。`,
    holyBonus: (more) => `不死の敵へのダメージが${more}増える。`,
    pierces: () => '盾と装甲を無視する。',
    backstabs: () =>
      `背後から、または眠っている敵や気づいていない敵には、ダメージが${BACKSTAB_FACTOR}倍になる。`,
  },
  cost: (oil, rest) => `油${oil}、再使用まで${rest}ターン`,
  areas: {
    first: (reach) => (reach === 1 ? '目の前の敵' : `前方${reach}マス以内で最も近い敵`),
    last: (reach) => `前方${reach}マス以内で最も遠い敵`,
    lane: (reach) => `前方${reach}マス以内のすべての敵`,
    burst: (reach) => `前方${reach}マス以内で最も近い敵とその隣の敵`,
    around: (reach) => `${reach}歩以内のすべての敵`,
  },
  again: (areMany) => (areMany ? 'それらの敵' : 'その敵'),
  effects: {
    damage: ({ amount }, whom) => `${whom}に${amount}ダメージ。`,
    finish: ({ most }, whom) => `${whom}に、すでに失った体力と同じダメージ（最大${most}）。`,
    afflict: (effect, whom) =>
      `${whom}を${effect.turns}ターンの間、${names.afflictions[effect.with]}状態にする。`,
    push: ({ cells }, whom) => `${whom}を${cells}マス押し飛ばす。`,
    pull: (_, whom) => `${whom}を目の前に引き寄せ、そこにいた敵と入れ替える。`,
    dash: (_, whom) => `一行が${whom}の手前まで走る。`,
    swap: (_, whom) => `一行が${whom}と場所を入れ替え、その背中に向き直る。`,
    retreat: ({ cells }) => `一行が${cells}マス飛びのく。敵は踏み込んでこない。`,
    ward: ({ amount, turns }) =>
      `${turns}ターンの間、全員に加護がつき、それぞれ${amount}ダメージまで肩代わりする。`,
    guard: ({ amount, turns }) => `${turns}ターンの間、すべての攻撃を引き受け、それぞれ${amount}減らす。`,
    counter: ({ amount, turns }) =>
      `${turns}ターンの間、隣の敵は仲間を一人打つごとに${amount}ダメージを受ける。`,
    heal: ({ amount }) => `最も傷の深い仲間を${amount}回復し、全員の状態異常を治す。`,
    raise: ({ amount }) => `倒れた仲間のうち最初の一人を、体力${amount}で起こす。`,
    ice: ({ turns }) =>
      `${turns}ターンの間、一行の左右と後ろの空きマスを氷でふさぐ。敵も敵の射撃も通さない。`,
    snare: ({ turns }) =>
      `${turns}ターンの間、隣の空きマスすべてに罠を置く。踏んだ敵は${SNARE.damage}ダメージを受け、${SNARE.pinned}ターン足止めされる。`,
  },
  followedBy: {
    others: '続いて他の仲間が攻撃する。',
    pushes: '他の仲間は、押し出す前に攻撃する。',
    all: '続いて全員が攻撃する。',
    nobody: 'このターンは誰も攻撃しない。',
  },
  collision: `壁、氷、他の敵にぶつかった敵は${COLLISION.damage}ダメージを受け、${COLLISION.stun}ターン気絶する。ぶつけられた敵も同じ。落とし穴では${COLLISION.pitDamage}ダメージを受け、${COLLISION.pitStun}ターン気絶する。`,
  afflictions: {
    stunned: '何もできない。',
    asleep: '傷を受けるまで何もしない。',
    blind: '動けるが、攻撃を構えられない。',
    afraid: '逃げていく。',
    charmed: `他の敵を${CHARMED_FACTOR}倍の力で攻撃する。`,
    pinned: '移動できない。',
    taunted: '一行に近づき、隣のマスからしか攻撃しない。',
    burning: `ターンの終わりごとに${BURN_DAMAGE}ダメージを受け、再生しない。`,
    marked: `仲間の一撃ごとにダメージが${MARK_BONUS}増え、盾と装甲を無視する。`,
    poisoned: `毎ターン体力を${POISON_DAMAGE}失う。毒で倒れることはない。`,
    webbed: '通常攻撃ができない。技は使える。',
    hexed: '技を使えない。',
  },
  disabling: '構えていた攻撃は取り消される。',
  defined: (term, meaning) => `${term}：${meaning}`,
};
