import { of } from "../../seats";
import type { Game, ReplayProps } from "../../game";
import type { VelmarChoices, VelmarScene } from "../../wire";
import { lesson } from "./advice";
import { Gallery } from "./art";
import { CardFace } from "./card";
import { decision, Field, Workings } from "./field";
import { spoken } from "./scene";
import { DeckChoice, Joining, Setup } from "./setup";
import { Piles, Sentences } from "./story";
import { Table } from "./table";

function Replay({ scenes, step, players, near }: ReplayProps<VelmarScene>) {
  const scene = scenes[step];
  if (!scene) return null;
  const { last } = scene;
  const deed = last?.move === "end" ? "ended the turn" : `played ${spoken(last?.move ?? "")}`;
  return (
    <div class="velmar-table">
      <div class="stage">
        {" "}
        <div class="coach" role="status">
          <h2>
            {scene.mover
              ? `Turn ${(scenes[step - 1] ?? scene).turn} of ${scene.turns}`
              : "The final table"}
          </h2>
          <p>
            {scene.mover ? last && `${of(players, last.seat)} ${deed}.` : decision(scene, players)}
          </p>
        </div>
        <Gallery.Provider value={scenes[0]?.pictures}>
          <Field scene={scene} near={near} names={players} />
        </Gallery.Provider>
      </div>
      {scene.first && <Sentences story={scene.story} label="What has just happened" />}
      <Workings scene={scene} names={players} />
      <Piles scene={scene} names={players} />
    </div>
  );
}

/** Some of the set's cards, spread over it. */
const spread = ({ cards }: VelmarChoices, shares: number[]) =>
  shares.flatMap((share) => cards[Math.floor(share * cards.length)] ?? []);

export const velmar: Game<VelmarScene, VelmarChoices> = {
  name: "velmar",
  title: "Heroes of Velmar",
  blurb: "A few short turns, three locations. Spend your energy on heroes, and win two of them.",
  lesson,
  rules: ({ rules, expansion }) => [
    `A game has ${rules.turns} turns. You begin with ${rules.starting_hand} cards, and draw one each turn unless you hold ${rules.hand_limit}.${expansion ? ` In the expansion you begin with ${expansion.rules.starting_hand}.` : ""}`,
    "Each turn gives as much energy as its number. What you do not spend is lost.",
    `Pay a card's cost (blue, top left) to play it at one of three locations, each with ${rules.spots} spots a side. Its power (gold, top right) counts for you there.`,
    "Cards marked ✦ have abilities, which the totals already include. In the expansion, cards act as you play them, and each location has a rule of its own.",
    "Hands are secret. In the simultaneous order, plays are hidden too until both have ended the turn.",
    "After the last turn, whoever leads at more locations wins. If that is level, total power decides. If that is level too, it is a tie.",
  ],
  bots: [
    { value: "beginner", label: "Novice", detail: "Overlooks a lot" },
    { value: "casual", label: "Squire", detail: "Weighs a few plays" },
    { value: "club", label: "Knight", detail: "Thinks ahead" },
    { value: "best", label: "Champion", detail: "Thinks hard" },
  ],
  seats: ["Player 1", "Player 2"],
  Emblem: ({ choices }) => (
    <Gallery.Provider value={choices.pictures}>
      {spread(choices, [0.45, 0.99, 0.2]).map((card, index) => (
        <CardFace key={index} card={card} />
      ))}
    </Gallery.Provider>
  ),
  Setup,
  Joining,
  secret: { noun: "deck", Choice: DeckChoice },
  Table,
  Replay,
  lastStep: (scenes) => scenes.length - 1,
  pause: 450,
  sample: (choices) =>
    spread(choices, [0.45, 0.6, 0.85, 0.5, 0, 0.75])
      .map((card) => `1 ${card.name}\n`)
      .join(""),
};
