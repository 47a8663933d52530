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
  near: '手前側の一人',
  rank: '手前側の二人',
  far: '奥側の一人',
  weakest: '体力が最も少ない一人',
  all: '全員',
};

const LAWS = {
  snuff: `この敵に追われている間、ランタンは${SNUFFED_LIGHT}マスまでしか届かず、毎ターン油を${SNUFFED_BURN}使う。`,
  blight: 'この敵に追われている間、回復も蘇生もできない。',
  stifle: `この敵に追われている間、技の再使用が${STIFLED_TURNS}ターン遅れる。`,
  quake: 'この敵に追われている間、衝突のダメージは二倍になり、前列と後列を交代できない。',
};

export const foes: FoeWording = {
  health: (health) => `体力${health}。`,
  habits: {
    chase: '最短の道で迫ってくる。',
    flank: '一行の横や背後に回り込む。',
    skirmish: '攻撃が届く所までしか近づかない。',
    hold: `傷を受けるまでは、持ち場から${HOLD_REACH}マス以内にとどまる。`,
    rooted: 'その場から動かない。',
  },
  pace: (pace) => (pace < 1 ? '一ターンおきに動く。' : `一ターンに${pace}マス動く。`),
  lunges: '一行が離れると、踏み込んで追い打ちする。',
  lurks: {
    asleep: '自分か群れが起こされるまで眠っている。',
    hidden: `一行が${NOTICE.hidden}歩以内に来るまで隠れている。`,
    patrol: `巡回し、前方${NOTICE.patrol}マスを見張る。`,
  },
  shapes: {
    bite: ({ harm }) => `隣のマスから打つ：${harm}。`,
    dart: ({ harm, reach }) =>
      `${reach}歩以内から、角や味方を越えて打つ：${harm}。構えたあとは、さらに1歩先まで一行を追う。`,
    smash: ({ harm }) => `正面のマスをたたきつぶす：${harm}。`,
    sweep: ({ harm }) => `正面のマスとその両隣をなぎ払う：${harm}。`,
    ring: ({ harm, reach }) => `周囲${reach}歩以内の全マスを打つ：${harm}。`,
    shot: ({ harm, reach }) => `直線${reach}マスで最初の相手に当てる：${harm}。`,
    beam: ({ harm, reach }) => `直線${reach}マスのすべてを貫く：${harm}。`,
    charge: ({ harm, reach }) => `最大${reach}マス突進し、最初の相手にぶつかる：${harm}。`,
    cone: ({ harm, reach }) => `長さ${reach}マス、幅3マスのすべてを襲う：${harm}。`,
    lob: ({ harm, reach }) => `2～${reach}歩先から、一行のマスへ放つ：${harm}。`,
    splash: ({ harm, reach }) => `2～${reach}歩先から、一行のマスとその四方へ放つ：${harm}。`,
    summon: ({ called, most = 1 }) => `体力半分の${called}を、${most}体になるまで呼び出す。`,
    mend: ({ damage, reach }) => `${reach}マス以内で最も傷の深い味方を${damage}回復する。`,
  },
  harm: (damage, hits) => (damage ? `${VICTIMS[hits]}に${damage}ダメージ` : 'ダメージなし'),
  riders: {
    ails: (ailment) =>
      `傷を受けた者は${ailment.turns}ターンの間、${names.afflictions[ailment.with]}状態になる。`,
    drains: (oil) => `油を${oil}盗んで${GETAWAY_TURNS}ターン逃げる。倒せば油は戻る。`,
    moves: (how) => (how === 'drag' ? '一行を目の前まで引き寄せる。' : '一行を右向きに回す。'),
    rest: (turns) => `この攻撃は再使用まで${turns}ターンかかる。`,
  },
  traits: {
    shield: (less) => `盾で、正面からの通常攻撃を${less}減らす（最低1）。気絶、睡眠、標的の間は防げない。`,
    armour: (less) => `装甲で、通常攻撃を${less}減らす（最低1）。状態異常の間は防げない。`,
    regenerates: (health) => `毎ターン体力が${health}戻る。炎上か気絶の間は戻らない。`,
    rages: (more) => `傷を受けたターンごとに、攻撃のダメージが${more}増える。`,
    rouses: (more) =>
      `${ROUSE_REACH}マス以内の他の敵は、一人を狙う攻撃のダメージが${more}増える。気絶か睡眠の間は効かない。`,
    backstabs: (more) => `一行の横や背後からは、ダメージが${more}増える。`,
    splitsInto: (name) => `倒れると${name}二体に分かれる。`,
    bursts: (damage) =>
      `倒れた次のターンに破裂し、そのマスと隣のマスで、仲間全員に${damage}ダメージ、敵にはその四倍を与える。`,
    blinks: () => `傷を受けると、一行から2～3歩の所へ瞬間移動する（${BLINK_TURNS}ターンに一度）。`,
    flies: () => '落とし穴、罠、味方の上を飛び越える。',
    phases: () => '薄い壁と閉じた扉をすり抜ける。',
    undead: () => '不死。',
    brittle: () => '衝突のダメージを二倍受ける。',
    massive: () =>
      `動かせず、魅了も効かない。行動を妨げる状態異常は1ターンで解け、その後${STEADY_TURNS}ターンは効かない。`,
    deathless: () => '油が尽きると現れ、油を足すと去る。傷つけられないが、一行はすり抜けられる。',
    leash: (reach) => `追い始めた場所から一行が${reach}マスより遠くへ離れると、あきらめて全快する。`,
    hoard: (gold) => `金貨を${gold}多く落とす。`,
    law: (law) => LAWS[law],
  },
  secondPhase: (helpers) =>
    `体力が半分になると${helpers.length ? `手下（${helpers.join('、')}）を呼び、` : ''}攻撃が次のように変わる：`,
};
