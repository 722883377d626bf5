// The Service cannot wait, and IndexedDB answers only later. So a call is tried on what has been
// read so far. If it asks for more, its answer and its changes are dropped, that is read, and it is
// tried again.
import { database, gamesChannel, type KeptGame, type Key } from "../keeping/database";

/** A call that sought something new at each try would never end. */
const mostTries = 200;

/** What one call has read and changed. apps/wasm/service.cpp uses the first five methods. */
export class Holdings {
  private games = new Map<number, KeptGame>();
  private files = new Map<string, { name: string; bytes: Uint8Array }>();
  private list: Key[] = [];
  private asked = new Set<string>();
  private wanted: (() => Promise<unknown>)[] = [];
  /** Null for a game that is gone. */
  private changes = new Map<number, KeptGame | null>();
  private uploads: string[] = [];

  find(secret: string): { game: KeptGame; key: Key } | undefined {
    for (const game of new Map([...this.games, ...this.changes]).values()) {
      const key = game?.keys.find((key) => key.secret === secret);
      if (game && key) return { game, key };
    }
    this.want(`game ${secret}`, async () => {
      const game = await (await database()).getFromIndex("games", "secrets", secret);
      if (game) this.games.set(game.number, game);
    });
  }

  listed(from: number, most: number): Key[] {
    this.want("list", async () => {
      const games = (await database()).transaction("games").store;
      for await (const { value: game } of games.iterate(null, "prev")) {
        if (this.list.length >= from + most) break;
        if (this.list.push(...game.keys.filter(isListed)) > from) this.games.set(game.number, game);
      }
    });
    return this.list.slice(from, from + most);
  }

  save(number: number, setup: string, progress: string, added: Key[]): KeptGame {
    const old = this.changes.get(number) ?? this.games.get(number) ?? blankGame();
    return this.change({ ...old, setup, progress }, [...old.keys, ...added]);
  }

  remove(secret: string): void {
    const game = this.find(secret)?.game;
    if (!game) return;
    const keys = game.keys.filter((key) => key.secret !== secret);
    if (keys.some(isListed)) this.change(game, keys);
    else this.changes.set(game.number, null);
  }

  file(id: string) {
    // A call that lacks one of its files will ask for the others next.
    this.want("files", async () => {
      for (const upload of this.uploads) {
        const file = await (await database()).get("files", upload);
        if (file) this.files.set(upload, { name: file.name, bytes: await bytesOf(file.bytes) });
      }
    });
    return this.files.get(id);
  }

  /** Each thing is read once for a call, whether or not it is there. */
  private want(what: string, read: () => Promise<unknown>): void {
    if (!this.asked.has(what)) this.wanted.push(read);
    this.asked.add(what);
  }

  /** Tries the call until it lacks nothing, and its changes are kept. `uploads` are the ids that it names. */
  async settle<T>(uploads: string[], call: () => T): Promise<T> {
    this.uploads = uploads;
    try {
      for (let tries = 0; tries < mostTries; tries++) {
        this.changes.clear();
        const answer = call();
        if (this.wanted.length > 0) await Promise.all(this.wanted.splice(0).map((read) => read()));
        else if (await this.commit()) return answer;
        else this.forget();
      }
      throw new Error("it did not settle");
    } finally {
      this.forget();
    }
  }

  private change(game: KeptGame, keys: Key[]): KeptGame {
    const secrets = keys.map(({ secret }) => secret);
    const changed = { ...game, revision: game.revision + 1, keys, secrets };
    this.changes.set(game.number, changed);
    return changed;
  }

  /** False if another tab has changed one of the games since it was read. */
  private async commit(): Promise<boolean> {
    if (this.changes.size === 0) return true;
    const writing = (await database()).transaction("games", "readwrite", { durability: "strict" });
    for (const number of this.changes.keys()) {
      const latest = await writing.store.get(number);
      if (latest?.revision !== this.games.get(number)?.revision) return false;
    }
    const writes = [...this.changes].map(([number, game]) =>
      game ? writing.store.put(game) : writing.store.delete(number),
    );
    await Promise.all([writing.done, ...writes]);
    news.postMessage(null);
    return true;
  }

  private forget(): void {
    for (const held of [this.games, this.files, this.asked]) held.clear();
    this.list = [];
    this.wanted = [];
  }
}

const news = new BroadcastChannel(gamesChannel);

const isListed = (key: Key) => key.visitor !== "";

function blankGame(): KeptGame {
  const number = Math.floor(1024 * (Date.now() + Math.random()));
  return { number, revision: 0, setup: "", progress: "", keys: [], secrets: [] };
}

export const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
