// biome-ignore-all format: a tune reads best on one line
// The party game's sounds. A monster is heard by its role, and a skill by each thing that it does.
import type { GameEvent } from '../../../game/events.ts';
import type { Affliction } from '../../../rules/party/content/afflictions.ts';
import type { Role, Shape } from '../../../rules/party/content/habits.ts';
import { MONSTERS } from '../../../rules/party/content/monsters.ts';
import { type Effect, SKILLS, type SkillName } from '../../../rules/party/content/skills.ts';
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import type { Tune } from '../../run/mode-parts.ts';
import { chime } from '../../sound/chime.ts';

const WHOOSH: Tune = [['triangle', 180, 900, 0.12, 0.22]];
const THUD: Tune = [['square', 95, 32, 0.2, 0.3]];
const TWANG: Tune = [['triangle', 1100, 240, 0.11, 0.2]];
const BLAST: Tune = [['sawtooth', 140, 28, 0.4, 0.3]];
const CLANG: Tune = [['square', 1480, 1400, 0.03, 0.1], ['triangle', 990, 960, 0.12, 0.18]];
const SHIMMER: Tune = [['sine', 500, 1500, 0.12, 0.16], ['sine', 1500, 700, 0.16, 0.12]];
const MENDING = chime(0.07, 523, 659, 784);
const ROAR: Tune = [['sawtooth', 55, 95, 0.3, 0.28], ['sawtooth', 95, 34, 0.55, 0.28]];
const FIND = chime(0.06, 988, 1319);
const CLICK: Tune = [['square', 700, 700, 0.025, 0.07]];
const REFUSAL: Tune = [['square', 140, 140, 0.06, 0.1]];
const BACKSTAB: Tune = [['sawtooth', 1600, 200, 0.06, 0.24], ['sawtooth', 1900, 120, 0.14, 0.24]];
const SKID: Tune = [['sawtooth', 260, 70, 0.16, 0.2]];
const BOLT: Tune = [['triangle', 1900, 700, 0.04, 0.3], ['square', 420, 130, 0.07, 0.26]];
const WARDED: Tune = [['sine', 1568, 1568, 0.04, 0.22], ['sine', 2349, 2200, 0.16, 0.18]];
const DOWNFALL: Tune = [['sawtooth', 420, 110, 0.4, 0.3], ['square', 130, 24, 0.7, 0.3]];
const HEAVY_WIND_UP: Tune = [['sawtooth', 90, 340, 0.35, 0.2]];

const TUNES: Partial<Record<PartyEvent['type'], Tune>> = {
  struck: [['sawtooth', 800, 140, 0.09, 0.22]],
  wounded: [['square', 170, 45, 0.2, 0.3]],
  hurt: [['square', 120, 50, 0.14, 0.2]],
  slew: [['sawtooth', 320, 30, 0.35, 0.2]],
  missed: [['triangle', 500, 60, 0.12, 0.25]],
  woundUp: [['sawtooth', 130, 220, 0.1, 0.08]],
  drained: [['sine', 1200, 400, 0.22, 0.14]],
  monsterOpened: [['sawtooth', 60, 130, 0.2, 0.12]],
  resisted: CLANG, appeared: SHIMMER, enraged: ROAR, barred: ROAR, burst: BLAST, refused: REFUSAL,
  readied: CLICK, equipped: CLICK, swappedRanks: WHOOSH,
  healed: MENDING, refreshed: MENDING, raised: chime(0.09, 392, 523, 659, 1047), spared: chime(0.06, 1319, 1047, 1568),
  fell: chime(0.16, 233, 220, 147),
  tookItem: FIND, tookGear: FIND, chose: FIND,
  clearedLair: chime(0.08, 392, 523, 784),
  drankPotion: [['sine', 250, 500, 0.09, 0.3], ['sine', 300, 700, 0.12, 0.3]],
  lanternDimmed: chime(0.14, 294, 247),
  lanternDied: chime(0.2, 294, 233, 147),
};

const VOICES: Readonly<Record<Role, Tune>> = {
  front: [['square', 420, 400, 0.03, 0.1], ['square', 150, 110, 0.09, 0.12]],
  flank: [['sawtooth', 330, 170, 0.07, 0.16], ['sawtooth', 350, 150, 0.09, 0.16]],
  ranged: [['triangle', 600, 900, 0.06, 0.14], ['triangle', 900, 500, 0.1, 0.14]],
  support: [['sine', 196, 185, 0.14, 0.22], ['sine', 277, 262, 0.2, 0.18]],
  ambush: [['square', 2100, 1900, 0.02, 0.07], ['square', 1700, 2300, 0.02, 0.07], ['square', 2400, 900, 0.08, 0.09]],
  extra: [['sine', 110, 60, 0.4, 0.22]],
  elite: [['sawtooth', 75, 38, 0.55, 0.26]],
  boss: ROAR,
  lastBoss: ROAR,
};

const BLOWS: Partial<Record<Shape, Tune>> = {
  dart: TWANG, shot: TWANG, smash: THUD, charge: THUD, ring: THUD, sweep: WHOOSH, lob: WHOOSH, splash: BLAST, cone: BLAST, summon: SHIMMER, mend: SHIMMER,
  beam: [['sawtooth', 1500, 1200, 0.25, 0.12]],
};

const EFFECTS: Readonly<Record<Exclude<Effect['do'], 'afflict'>, Tune>> = {
  damage: [['sawtooth', 160, 700, 0.07, 0.24]],
  finish: BACKSTAB, pull: TWANG, heal: MENDING, raise: SHIMMER, push: THUD, dash: WHOOSH, guard: CLANG,
  swap: [...WHOOSH, ['triangle', 900, 180, 0.12, 0.22]],
  retreat: [['triangle', 900, 200, 0.14, 0.24]],
  counter: [['sawtooth', 900, 2600, 0.12, 0.14], ...CLANG],
  snare: [...CLICK, ...CLICK, ['square', 1100, 500, 0.06, 0.16]],
  ward: chime(0.06, 784, 1175, 1568),
  ice: chime(0.04, 2093, 2637, 1976, 3136),
};

const AFFLICTIONS: Readonly<Record<Affliction, Tune>> = {
  stunned: chime(0.04, 1760, 1397, 1760), asleep: [['sine', 784, 740, 0.14, 0.2], ['sine', 587, 392, 0.3, 0.2]],
  blind: [['sine', 420, 90, 0.3, 0.3]], afraid: [['sawtooth', 150, 230, 0.1, 0.28], ['sawtooth', 230, 110, 0.3, 0.28]],
  charmed: chime(0.07, 880, 1109, 988, 1319), pinned: [['square', 520, 480, 0.12, 0.14]], marked: chime(0.05, 1480, 1480),
  taunted: [['sawtooth', 294, 294, 0.1, 0.2], ['sawtooth', 440, 440, 0.26, 0.2]], burning: [['sawtooth', 520, 60, 0.36, 0.28]],
};

function skillTune(skill: SkillName): Tune {
  const { area, effects } = SKILLS[skill];
  const tunes = effects.map((effect) => (effect.do === 'afflict' ? AFFLICTIONS[effect.with] : EFFECTS[effect.do]));
  return [...(area === 'around' ? WHOOSH : []), ...tunes.flat()];
}

export function tuneOf(gameEvent: GameEvent): Tune | undefined {
  const event = gameEvent as PartyEvent;
  switch (event.type) {
    case 'heard':
    case 'sighted':
    case 'alerted':
      return VOICES[MONSTERS[event.monster].role];
    case 'usedSkill':
      return skillTune(event.skill);
    case 'monsterMoved':
      return event.how === 'pushed' ? SKID : event.how === 'blink' ? SHIMMER : undefined;
    case 'slew':
      return MONSTERS[event.monster].secondPhase ? DOWNFALL : TUNES.slew;
    case 'unleashed':
      return BLOWS[event.blow];
    case 'woundUp':
      return event.threat.length > 0 ? HEAVY_WIND_UP : TUNES.woundUp;
    case 'wounded':
      return event.damage > 0 ? TUNES.wounded : WARDED;
    case 'struck':
      if (event.by === 'collision' || event.by === 'pit') return THUD;
      if (event.by === 'attack' && event.distance > 1) return BOLT;
      return event.critical ? BACKSTAB : event.blocked > 0 ? CLANG : TUNES.struck;
    default:
      return TUNES[event.type];
  }
}
