/** Seeded choices. The same seed gives the same choices on every machine. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** A whole number from 0 up to, but not including, `bound`. Neighbouring seeds give unrelated numbers. */
  below(bound: number): number {
    let mixed = this.#state = (this.#state + 0x9e3779b9) | 0;
    mixed = Math.imul(mixed ^ mixed >>> 16, 0x85ebca6b);
    mixed = Math.imul(mixed ^ mixed >>> 13, 0xc2b2ae35);
    return Math.floor(((mixed ^ mixed >>> 16) >>> 0) / 2 ** 32 * bound);
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** A trait that is present so many times in a hundred. */
  trait(percent: number): true | undefined {
    return this.chance(percent) || undefined;
  }

  pick<const T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  /** One of the items so many times in a hundred, if there are any. */
  perhaps<const T>(percent: number, items: readonly T[]): T | undefined {
    return this.chance(percent) ? this.pick(items) : undefined;
  }

  /** So many different items, in any order. */
  some<T>(count: number, items: readonly T[]): T[] {
    const left = [...items];
    return items.slice(0, count).flatMap(() => left.splice(this.below(left.length), 1));
  }

  digits(count: number): string {
    return Array.from({ length: count }, () => this.between(1, 9)).join("");
  }
}
