import { counted, Pager, TextField } from "../ui";
import type { Review } from "../wire";
import type { Place } from "./place";
import { namesOf, resultOf } from "./types";

const pageSize = 50;

export function GameList({
  review,
  place,
  onChange,
}: {
  review: Review;
  place: Place;
  onChange: (change: Partial<Place>) => void;
}) {
  const { games, chosen, found } = review;
  return (
    <section class="panel archive" aria-label="Games in the file">
      <div class="actions">
        <h2>{counted(found, "game")}</h2>
        <TextField
          label="Find players or an event"
          hint="Player or event"
          value={place.search}
          onChange={(search) => onChange({ search, from: 0 })}
        />
        <Pager
          from={place.from}
          size={pageSize}
          total={found}
          onPage={(from) => onChange({ from })}
        />
      </div>
      {/* With other games it is another list, and so begins at its top. */}
      <div class="list" key={`${found} ${games[0]?.file} ${games[0]?.number}`}>
        {games.map((game) => {
          const { file, number } = game;
          const [first, second] = namesOf(game);
          return (
            <button
              key={`${file} ${number}`}
              type="button"
              aria-pressed={file === chosen?.file && number === chosen.verdict.number}
              onClick={(event) => (
                onChange({ file, number, step: null }),
                event.currentTarget.closest("section")?.scrollIntoView()
              )}
            >
              <small>{number}</small>
              <span>
                <bdi>{first}</bdi> against <bdi>{second}</bdi>, <strong>{resultOf(game)}</strong>
              </span>
              <small>{game.event}</small>
            </button>
          );
        })}
      </div>
    </section>
  );
}
