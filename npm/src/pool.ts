/**
 * The garbage collector cannot free the module's memory, and finalizers do not run during a loop.
 * So the module holds only what was used last, and each owner knows how to make its object again.
 */
export class Pool<Held extends { delete(): void }> {
  readonly #size: number;
  /** The least recently used comes first. */
  readonly #held = new Map<object, Held>();
  #latest?: object;

  constructor(size: number) {
    this.#size = size;
  }

  get(owner: object, make: () => Held): Held {
    const known = this.#held.get(owner);
    if (known && owner === this.#latest) return known;
    const held = known ?? make();
    this.#held.delete(owner);
    this.#held.set((this.#latest = owner), held);
    if (this.#held.size > this.#size) this.drop(this.#held.keys().next().value as object);
    return held;
  }

  drop(owner: object): void {
    this.#held.get(owner)?.delete();
    this.#held.delete(owner);
  }
}
