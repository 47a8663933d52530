// A monster's rules, put into words from its entry.
import type { Attack, Breed, Traits } from '../../../rules/party/content/habits.ts';
import { MONSTERS, type MonsterName } from '../../../rules/party/content/monsters.ts';
import { prose, sentencesOn } from './sentences.ts';
import { loreText } from './texts/index.ts';
import type { Riders } from './texts/wording.ts';

/** A monster's numbers where it is met. Whatever is left out is as on the first floor of a normal game. */
export interface Strength {
  readonly health?: number;
  /** Scales an entry's damage or healing. */
  damage?(base: number): number;
  readonly inSecondPhase?: boolean;
}

export function foeName(name: MonsterName): string {
  return loreText.names.foes[name];
}

export function foeFlavour(name: MonsterName): string {
  return loreText.flavour[name] ?? '';
}

export function lawRule(law: NonNullable<Traits['law']>): string {
  return loreText.foes.traits.law(law);
}

export function foeRules(name: MonsterName, strength: Strength = {}): string[] {
  const { foes } = loreText;
  const breed = MONSTERS[name];
  const { health = breed.health, damage = (base: number): number => base, inSecondPhase } = strength;
  const scaled = (attack: Attack): Attack => ({ ...attack, damage: damage(attack.damage) });
  const attacks = ((inSecondPhase && breed.secondPhase) || breed.attacks).map(scaled);
  const toCome = inSecondPhase ? undefined : breed.secondPhase?.map(scaled);
  const [rages, rouses, backstabs, bursts] = [breed.rages, breed.rouses, breed.backstabs, breed.bursts].map(
    (base) => base && damage(base),
  );
  const splitsInto = breed.splitsInto && foeName(breed.splitsInto as MonsterName);
  return [
    ...(breed.deathless ? [] : [foes.health(health)]),
    habitsOf(breed),
    ...attacks.map((attack) => attackRule(attack, breed)),
    ...sentencesOn<Traits>({ ...breed, rages, rouses, backstabs, bursts, splitsInto }, foes.traits),
    ...(toCome
      ? [foes.secondPhase((breed.helpers ?? []).map((helper) => foeName(helper as MonsterName)))]
      : []),
    ...(toCome ?? []).map((attack) => attackRule(attack, breed)),
  ];
}

function habitsOf({ lurks = 'idle', habit, pace }: Breed): string {
  const { foes } = loreText;
  return prose([
    ...(lurks === 'idle' ? [] : [foes.lurks[lurks]]),
    foes.habits[habit],
    ...(pace ? [foes.pace(pace)] : []),
  ]);
}

function attackRule(attack: Attack, { habit, pace }: Breed): string {
  const { foes } = loreText;
  const { shape, damage, reach = 1, hits = 'near', calls } = attack;
  const called = calls ? foeName(calls as MonsterName) : '';
  const lunges = shape === 'bite' && habit !== 'rooted' && pace !== 0.5;
  return prose([
    foes.shapes[shape]({ ...attack, reach, called, harm: foes.harm(damage, hits) }),
    ...sentencesOn<Riders>(attack, foes.riders),
    ...(lunges ? [foes.lunges] : []),
  ]);
}
