// What is on offer. It follows from the dungeon and the run so far, so a reload cannot change it.
import { Random } from '../../../generate/random.ts';
import { LANTERN, MARKUP, MASTERY, MOST_SKILLS, POTION, PRICES, SUPPLIES } from '../content/balance.ts';
import { GEAR_NAMES } from '../content/gear.ts';
import { SKILL_NAMES, SKILLS } from '../content/skills.ts';
import { levelOf } from '../monsters/spawn.ts';
import { lostBy, standing } from '../round/care.ts';
import type { Round } from '../round/round.ts';
import type { Gift, Offer, Option, PartyState } from '../round/state.ts';

const LESSON_CYCLE = 5;
const CAMP_TRAININGS = 2;

const DRAWS: Readonly<Record<Offer['kind'], (round: Round, random: Random) => Option[]>> = {
  reward(round, random) {
    const { state } = round;
    const lessons = [skill(state), mastery(round, random)].filter((gift) => gift !== undefined);
    // Training stands in for whatever has run out.
    const [first, second = first, third = first] = trainings(state, random);
    const lesson = random.shuffle(lessons)[0] ?? first;
    // Gold keeps up with the next camp's prices, and is no use after the last.
    const isCampAhead = state.lastCamp < round.dungeon.floors.length - 1;
    const spare: Gift = isCampAhead
      ? { type: 'gold', amount: markedUp(SUPPLIES.gold, levelIn(round) + 1) }
      : second;
    const supply = random.pick([...supplies(state, SUPPLIES.rest, SUPPLIES.oil), spare]);
    return random.shuffle([gear(state, random)[0] ?? third, lesson, supply]).map((gift) => priced(gift, 0));
  },
  vault: ({ state }, random) =>
    gear(state, random)
      .slice(0, 3)
      .map((gift) => priced(gift, 0)),
  camp(round, random) {
    const { state } = round;
    const raisings = state.heroes.flatMap(({ health }, hero): Gift[] =>
      health === 0 ? [{ type: 'raise', hero }] : [],
    );
    const wares = [
      ...raisings,
      ...supplies(state, Math.max(...state.heroes.map(lostBy)), LANTERN.oil - state.oil),
      ...trainings(state, random).slice(0, CAMP_TRAININGS),
      skill(state),
      mastery(round, random),
      gear(state, random)[0],
    ];
    const options = wares.flatMap((gift) => (gift ? [priced(gift, priceOf(gift, round))] : []));
    return [...options, priced({ type: 'leave' }, 0)];
  },
};

export function makeOffer(round: Round, kind: Offer['kind']): void {
  const { state, events } = round;
  const drawn = DRAWS[kind](round, new Random(`${state.seed}/${state.offersMade++}`));
  const options = drawn.filter(({ id }, index) => drawn.findIndex((other) => other.id === id) === index);
  if (options.length === 0) return;
  state.offer = { kind, options };
  events.push({ type: 'offered', kind });
}

function priceOf({ type }: Gift, round: Round): number {
  const price = PRICES[type as keyof typeof PRICES];
  return MARKUP.on.some((one) => one === type) ? markedUp(price, levelIn(round)) : price;
}

/** In fives. */
function markedUp(gold: number, level: number): number {
  return 5 * Math.round((gold * (1 + MARKUP.share * Math.max(0, level - 1))) / 5);
}

function levelIn({ pose, dungeon }: Round): number {
  return levelOf(pose.floor, dungeon.floors.length);
}

function priced(gift: Gift, price: number): Option {
  const what =
    'gear' in gift ? gift.gear : 'skill' in gift ? gift.skill : 'hero' in gift ? gift.hero : undefined;
  return { id: what === undefined ? gift.type : `${gift.type}:${what}`, ...gift, price };
}

/** The pieces that the party does not have, shuffled. */
function gear({ heroes, pack }: PartyState, random: Random): Gift[] {
  const owned = [...pack, ...heroes.flatMap((hero) => hero.gear)];
  return random
    .shuffle(GEAR_NAMES.filter((name) => !owned.includes(name)))
    .map((name) => ({ type: 'gear', gear: name }));
}

/** For a hero who knows fewest. They come round in an order that the run fixes, so one that is refused is not next. */
function skill({ heroes, seed, offersMade }: PartyState): Gift | undefined {
  const pupils = heroes.filter(({ health, skills }) => health > 0 && skills.length < MOST_SKILLS);
  const fewest = Math.min(...pupils.map(({ skills }) => skills.length));
  const lessons = new Random(seed)
    .shuffle([...SKILL_NAMES])
    .flatMap((name) =>
      pupils
        .filter(
          (hero) =>
            hero.skills.length === fewest && hero.class === SKILLS[name].class && !hero.skills.includes(name),
        )
        .map((hero): Gift => ({ type: 'skill', skill: name, hero: heroes.indexOf(hero) })),
    );
  // With few left to learn, training takes some of their turns.
  return lessons[offersMade % Math.max(lessons.length, LESSON_CYCLE)];
}

/** Deep down, a hero who has mastered fewest may master a skill: the readied one first, as it is the one in use. */
function mastery(round: Round, random: Random): Gift | undefined {
  const { state } = round;
  if (levelIn(round) < MASTERY.level) return undefined;
  const [pupil] = random
    .shuffle(standing(state).filter(({ skills, mastered }) => mastered.length < skills.length))
    .sort((a, b) => a.mastered.length - b.mastered.length);
  if (!pupil) return undefined;
  const open = pupil.skills.filter((name) => !pupil.mastered.includes(name));
  const known = open.includes(pupil.readied) ? pupil.readied : random.pick(open);
  return { type: 'master', skill: known, hero: state.heroes.indexOf(pupil) };
}

/** One for each standing hero, shuffled. */
function trainings(state: PartyState, random: Random): Gift[] {
  return random.shuffle(standing(state)).map((hero) => ({ type: 'train', hero: state.heroes.indexOf(hero) }));
}

/** Only those that would not be mostly wasted. */
function supplies(state: PartyState, health: number, oil: number): Gift[] {
  const gifts: (Gift | false)[] = [
    standing(state).some((hero) => lostBy(hero) >= SUPPLIES.rest / 2) && { type: 'heal', amount: health },
    LANTERN.oil - state.oil >= SUPPLIES.oil && { type: 'oil', amount: oil },
    state.potions < POTION.most && { type: 'potion', amount: SUPPLIES.potion },
  ];
  return gifts.filter((gift) => gift !== false);
}
