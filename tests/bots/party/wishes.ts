// What the planner thinks an offer is worth, in health saved over the rest of a floor or two.
import { GEAR } from '../../../src/rules/party/content/gear.ts';
import { SKILLS } from '../../../src/rules/party/content/skills.ts';

/** A point of damage dealt saves about this much health. */
const DAMAGE = 0.5;
/** Fighting turns over which a lasting gift is judged. */
const HORIZON = 36;
/** With what is still to be found on a floor, this buys all that it wants at the next camp. */
const FULL_PURSE = 170;

/** What has happened in this run so far, for each fighting turn. It starts from a guess. */
export class Experience {
  turns = 20;
  counts = {
    blow: 20,
    flank: 5,
    heavy: 5,
    far: 7,
    kill: 7,
    skill: 9,
    collision: 1.5,
    burn: 2,
    ail: 1.5,
    blocked: 2,
    crowd: 10,
    beside: 4,
    behind: 3,
    marked: 3,
    afflicted: 6,
    step: 4,
    bloodied: 4,
    dim: 6,
  };

  fired = [];

  learn(before, events) {
    const add = (name, when = true) => {
      this.counts[name] += Number(when);
    };
    if (!events.some(({ type }) => type === 'struck' || type === 'wounded')) return;
    this.turns++;
    for (const event of events) {
      if (event.type === 'wounded') {
        add('blow');
        add('flank', event.bearing !== 'ahead');
        add('far', event.distance > 1);
        add('heavy', event.blow !== 'bite' && event.blow !== 'dart');
      }
      add('kill', event.type === 'slew');
      add('skill', event.type === 'usedSkill');
      if (event.type === 'usedSkill') this.fired.push(event.skill);
      add('ail', event.type === 'ailed');
      add('collision', event.by === 'collision');
      add('burn', event.by === 'burning');
    }
    const near = before.monsters.filter(({ distance }) => distance <= 2);
    add(
      'blocked',
      events.some(({ blocked }) => blocked > 0),
    );
    add('crowd', near.length >= 2);
    add('beside', near.filter(({ distance }) => distance === 1).length >= 2);
    add(
      'behind',
      near.filter(({ at }) => at.x === before.pose.x || at.y === before.pose.y).length >= 2 &&
        near.at(-1).distance === 2,
    );
    add('marked', near[0]?.threat.length > 0);
    add('afflicted', near.length > 0 && Object.keys(near[0].afflictions).length > 0);
    add('bloodied', before.heroes[0].health * 2 <= before.heroes[0].maxHealth);
    add('dim', before.oil * 2 <= before.maxOil);
    add('step', near[0]?.distance === 1 && near[0].health === near[0].maxHealth);
  }

  /** Of all the skills that it has fired. */
  shareOf(skill) {
    return this.fired.filter((name) => name === skill).length / (this.fired.length || 1);
  }

  rate(name) {
    return this.counts[name] / this.turns;
  }
}

/** For each point of a perk, in a fighting turn. */
function perkWorths(rate, oil) {
  return {
    reach: 0.5 * DAMAGE,
    sweep: rate('beside') * DAMAGE * 1.2,
    skewer: rate('behind') * DAMAGE * 1.5,
    pierce: (0.7 + rate('blocked')) * DAMAGE,
    ignite: 0.8 * DAMAGE,
    behead: rate('kill') * DAMAGE,
    leech: rate('kill'),
    kick: 0.15,
    armour: rate('blow') * 0.45,
    flankArmour: rate('flank') * 0.5,
    heavyArmour: rate('heavy') * 0.6,
    thorns: (rate('blow') - rate('far')) * 0.5 * DAMAGE,
    reflect: rate('far') * 0.4 * (1 + DAMAGE),
    reprieve: 0.07,
    thrift: rate('skill') * 0.45 * oil * 2,
    haste: rate('skill') * 0.7,
    focus: rate('skill') * 0.9 * DAMAGE,
    linger: rate('skill') * 1.5,
    afterglow: rate('skill') * 0.7,
    vigil: 0.3,
    purity: rate('ail') * 1.5,
    elusive: 0.4,
    drill: 0.4,
    impact: rate('collision') * DAMAGE * 2,
    pitch: (rate('burn') + 0.3) * DAMAGE,
    tallow: rate('kill') * oil * 2,
    plunder: rate('kill') * 0.6,
    share: 0.1,
    shatter: rate('kill') * rate('crowd') * DAMAGE * 1.6,
  };
}

const OCCASIONS = {
  windingUp: 'marked',
  afflicted: 'afflicted',
  afterStep: 'step',
  outnumbered: 'crowd',
  bloodied: 'bloodied',
  dim: 'dim',
  fresh: 'kill',
};

export function gearWorth(name, view, experience) {
  const { bonus, suits: _, ...perks } = GEAR[name];
  const rate = (what) => experience.rate(what);
  const worths = perkWorths(rate, oilWorth(view));
  const bonusWorth = bonus ? bonus.damage * rate(OCCASIONS[bonus.when]) * DAMAGE : 0;
  return (
    HORIZON * Object.entries(perks).reduce((sum, [perk, amount]) => sum + amount * worths[perk], bonusWorth)
  );
}

/** A drop of oil, in health. */
export function oilWorth({ oil }) {
  return oil > 200 ? 0.2 : oil > 120 ? 0.35 : oil > 70 ? 0.6 : 1.2;
}

export function worthOf(option, view, experience) {
  const standing = view.heroes.filter(({ health }) => health > 0);
  const health =
    standing.reduce((sum, hero) => sum + hero.health, 0) /
    view.heroes.reduce((sum, hero) => sum + hero.maxHealth, 0);
  switch (option.type) {
    case 'gear':
      return (
        gearWorth(option.gear, view, experience) -
        (option.replaces ? gearWorth(option.replaces, view, experience) * 0.7 : 0)
      );
    case 'skill':
      return (
        (SKILLS[option.skill].effects[0].do === 'raise' ? 30 : 38) -
        2 * view.heroes.flatMap(({ skills }) => skills).length
      );
    case 'master':
      return 18 + 40 * experience.shareOf(option.skill);
    case 'train':
      return view.heroes[option.hero].reach > 0 ? 24 : 8;
    case 'raise':
      return 200;
    case 'heal':
      return (
        standing.reduce((sum, hero) => sum + Math.min(option.amount, hero.maxHealth - hero.health), 0) *
        (1.6 - health * 1.2)
      );
    case 'oil':
      return Math.min(option.amount, view.maxOil - view.oil) * oilWorth(view) * 0.8;
    case 'gold':
      return option.amount * (view.gold < FULL_PURSE ? 0.45 : 0.1);
    case 'potion':
      return 14;
    default:
      return 0;
  }
}
