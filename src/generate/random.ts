export type Seed = number | string;

/**
 * A seeded source of random numbers (sfc32). It uses 32-bit integer arithmetic alone and must never change,
 * since a seed names the same maze on every engine and in every release.
 */
export class Random {
  /** Kept for the same reason as `Grid.specimen`. */
  static readonly specimen: Random = new Random(0);
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 1;

  /** `42` and `'42'` are the same seed. */
  constructor(seed: Seed) {
    const text = String(seed);
    for (let index = 0; index < text.length; index++) {
      this.a ^= Math.imul(text.charCodeAt(index) + 1, 0x9e3779b1);
      this.next();
      this.next();
    }
    for (let round = 0; round < 12; round++) this.next();
  }

  /** A whole number from 0 to 2³² − 1. */
  next(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** A whole number from 0 to `limit` − 1. */
  below(limit: number): number {
    return (this.next() >>> 1) % limit;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  chance(probability: number): boolean {
    return this.next() < probability * 2 ** 32;
  }

  pick<T>(choices: ArrayLike<T>): T {
    return choices[this.below(choices.length)];
  }

  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let index = list.length - 1; index > 0; index--) {
      const other = this.below(index + 1);
      const held = list[index];
      list[index] = list[other];
      list[other] = held;
    }
    return list;
  }
}
