// Named decks, on a shelf for each set of cards.
import { freeName, isSame } from "./merge";
import type { List } from "./work";

export interface Deck {
  name: string;
  copies: number[];
}

export interface Shelf {
  version: 1;
  decks: Deck[];
}

export const isShelf = (key: string): boolean => /^\w+\.shelf\./.test(key);
export const shelfAt = (key: string): List<Shelf> => ({ key, empty: { version: 1, decks: [] } });

/** A deck whose name another has gets a number. */
export function withDecks(shelf: Shelf, added: Deck[]): Shelf {
  const decks = [...shelf.decks];
  for (const { name, copies } of added) {
    const free = freeName(name, (tried) =>
      decks.some((deck) => deck.name === tried && !isSame(deck.copies, copies)),
    );
    if (!decks.some((deck) => deck.name === free)) decks.push({ name: free, copies });
  }
  return { ...shelf, decks };
}

/** Only the deck that was shown goes, and not one that another tab has since saved in its name. */
export const replaced = (shelf: Shelf, shown?: Deck, next?: Deck): Shelf =>
  withDecks(
    { ...shelf, decks: shelf.decks.filter((deck) => !isSame(deck, shown)) },
    next ? [next] : [],
  );
