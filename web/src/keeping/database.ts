// What the page keeps in IndexedDB. Only the static site has games here.
import { openDB, type DBSchema } from "idb";
import type { KeptStudy } from "../study/study";

/** `GameStore::Key` in the C++. */
export interface Key {
  secret: string;
  role: number;
  visitor: string;
}

/** `GameStore::Row`, with its keys. */
export interface KeptGame {
  /** It grows with the time at which the game was begun, and two browsers do not draw the same. */
  number: number;
  revision: number;
  setup: string;
  progress: string;
  keys: Key[];
  /** Those of the keys again, for the index. */
  secrets: string[];
}

export interface KeptFile {
  id: string;
  name: string;
  bytes: Blob;
  /** In milliseconds since 1970. */
  added: number;
}

interface Schema extends DBSchema {
  games: { key: number; value: KeptGame; indexes: { secrets: string } };
  files: { key: string; value: KeptFile };
  studies: { key: string; value: KeptStudy; indexes: { changed: number } };
  lists: { key: string; value: unknown };
}

const open = () =>
  openDB<Schema>("ludex", 1, {
    upgrade(made) {
      made
        .createObjectStore("games", { keyPath: "number" })
        .createIndex("secrets", "secrets", { multiEntry: true, unique: true });
      made.createObjectStore("files", { keyPath: "id" });
      made.createObjectStore("studies", { keyPath: "stamp" }).createIndex("changed", "changed");
      made.createObjectStore("lists");
    },
    terminated: () => (opened = undefined),
  });

let opened: ReturnType<typeof open> | undefined;

export const database = () => (opened ??= open());

/** Whoever changes a game says so on the BroadcastChannel of this name. */
export const gamesChannel = "ludex.games";
