// What cards are worth, by games that go on for as long as the figures are in sight.
import { useEffect, useMemo, useState } from "preact/hooks";
import { call, messageOf, statusOf } from "../api";
import { useEffectEvent } from "../effects";
import { searchers } from "../transport";
import { Problem } from "../ui";
import type { CardFile, Estimate, FaceFile, Worth } from "../wire";

/** Only what bears on play, so that a new flavour throws no games away. */
export function inPlay({ cards, locations, ...set }: CardFile): CardFile {
  const bare = ({ name, cost, power, token, abilities }: FaceFile) => ({
    name,
    cost,
    power,
    token,
    abilities,
  });
  return { ...set, cards: cards.map(bare), locations: locations?.map(bare) };
}

export interface Worths {
  of: (card: string) => Worth | undefined;
  problem: string;
}

interface Findings {
  question: string;
  worths: Map<string, Worth>;
  problem: string;
}

/** For someone to finish typing, in milliseconds. */
const pause = 250;

/** Measures the cards to within so many points, the least known first. No cards measures nothing. */
export function useWorths(
  set: CardFile,
  saved: CardFile,
  cards: string[],
  precision: number,
): Worths {
  const [now, before] = useMemo(
    () => [set, saved].map((one) => JSON.stringify(inPlay(one))),
    [set, saved],
  );
  const question = `${now} ${before}`;
  const [known, setKnown] = useState<Findings>();
  const findings = known?.question === question ? known : undefined;

  const measure = useEffectEvent(() => {
    const worths = new Map(findings?.worths);
    const sets = { set: inPlay(set), old: now === before ? undefined : inPlay(saved) };
    const busy = new Set<string>();
    let isWanted = true;
    const errorOf = (card: string) => worths.get(card)?.effect.error ?? 100;
    const next = () =>
      cards
        .filter((card) => !busy.has(card) && errorOf(card) > precision)
        .sort((a, b) => errorOf(b) - errorOf(a))[0];
    const work = async () => {
      while (isWanted) {
        const card = next();
        if (card === undefined) return;
        busy.add(card);
        const body = { ...sets, card, so_far: worths.get(card)?.so_far };
        worths.set(
          card,
          await call("POST velmar/worth", { body }).finally(() => busy.delete(card)),
        );
        if (isWanted) setKnown({ question, worths: new Map(worths), problem: "" });
      }
    };
    const fail = (error: unknown) => {
      // A server gives a visitor only some of its cores.
      const isBusy = statusOf(error) === 429 && busy.size > 0;
      if (isWanted && !isBusy) setKnown({ question, worths, problem: messageOf(error) });
    };
    const timer = setTimeout(() => {
      for (let worker = 0; worker < searchers; worker++) work().catch(fail);
    }, pause);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
  const wanted = JSON.stringify([cards, precision]);
  useEffect(() => measure(), [question, wanted]);
  return { of: (card) => findings?.worths.get(card), problem: findings?.problem ?? "" };
}

export const figure = ({ value, error }: Estimate): string =>
  `${value > 0 ? "+" : ""}${value.toFixed(1)} ± ${error.toFixed(1)}`;

export const botOf = ({ bot }: { bot: string }): string =>
  bot.startsWith("learned")
    ? "a bot that has learned these cards"
    : "a bot that looks no further than its turn";

export function WorthNote({ card, worths }: { card: string; worths: Worths }) {
  const worth = worths.of(card);
  if (worths.problem) return <Problem message={worths.problem} />;
  if (!worth) return <p class="worth soft">Measuring…</p>;
  const { effect, change, played, games } = worth;
  return (
    <div class="worth" role="group" aria-label="Its worth">
      <p>
        Worth <strong>{figure(effect)}</strong>
      </p>
      {change && <p>{figure(change)} since the saved version</p>}
      <small>
        Points of winning chance, against an average card in its slot.
        {played !== null &&
          ` Played ${Math.round(played)}% of the times that it is held.`} From{" "}
        {games.toLocaleString("en")} games of {botOf(worth)}.
      </small>
    </div>
  );
}
