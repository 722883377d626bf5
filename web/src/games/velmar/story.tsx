import { of } from "../../seats";
import { classes } from "../../ui";
import type { PerSeat, Sentence, VelmarScene } from "../../wire";

export function Sentences({ story, label }: { story: Sentence[]; label: string }) {
  return (
    <ul class="story" aria-label={label} aria-live="polite">
      {story.map(({ text, caused }, at) => (
        <li key={at} class={classes(caused && "caused")}>
          {text}
        </li>
      ))}
    </ul>
  );
}

/** The cards that have left the game. */
export function Piles({ scene, names }: { scene: VelmarScene; names: PerSeat<string> }) {
  return (
    <>
      {([1, 2] as const).flatMap((seat) =>
        (["discarded", "destroyed"] as const).map((pile) => {
          const cards = of(scene.players, seat)[pile];
          return (
            cards.length > 0 && (
              <p key={`${seat} ${pile}`} class="pile">
                <strong>{pile}</strong> <small>({of(names, seat)})</small>{" "}
                {cards.map((card) => card.name).join(", ")}
              </p>
            )
          );
        }),
      )}
    </>
  );
}

export function History({ story }: VelmarScene) {
  const turns = [...new Set(story.map(({ turn }) => turn))];
  return (
    <details class="panel">
      <summary>The game so far</summary>
      {turns.map((turn) => {
        const title = turn === 0 ? "The deal" : `Turn ${turn}`;
        return (
          <section key={turn}>
            <h3>{title}</h3>
            <Sentences story={story.filter((sentence) => sentence.turn === turn)} label={title} />
          </section>
        );
      })}
    </details>
  );
}
