import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, messageOf } from "./api";
import { PlayPage } from "./game";
import { games } from "./games";
import { ReviewPage } from "./review/page";
import { Glyph, Problem } from "./ui";
import "./styles/index.css";

const scales = "M24 6v36M14 42h20M8 14h32M8 14 2 28a6 5 0 0 0 12 0zM40 14l-6 14a6 5 0 0 0 12 0z";

function Home({ choices }: { choices: Record<string, unknown> }) {
  return (
    <>
      <section class="hero">
        <h1>Play a game, or have one judged.</h1>
        <p>Three games, one referee, and bots from gentle to merciless.</p>
      </section>
      <div class="tiles">
        {games.map((game) => (
          <a key={game.name} class="tile" href={`#${game.name}`}>
            <div class={`emblem ${game.name}`} aria-hidden="true">
              <game.Emblem choices={choices[game.name]} />
            </div>
            <h2>{game.title}</h2>
            <p>{game.blurb}</p>
          </a>
        ))}
      </div>
      <a class="tile wide" href="#review">
        <Glyph path={scales} />
        <div>
          <h2>Review a record</h2>
          <p>Paste or drop a score sheet, a transcript or a whole archive. See the verdict, and step through the moves.</p>
        </div>
      </a>
    </>
  );
}

function App() {
  const [route, setRoute] = useState(location.hash.slice(1));
  const [choices, setChoices] = useState<Record<string, unknown> | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    addEventListener("hashchange", () => {
      setRoute(location.hash.slice(1));
      scrollTo(0, 0);
    });
    call<Record<string, unknown>>("GET", "choices").then(setChoices, (error) => setProblem(messageOf(error)));
  }, []);

  const game = games.find(({ name }) => name === route);
  document.title = game ? `${game.title} · Ludex` : "Ludex";
  return (
    <>
      <header>
        <a class="brand" href="#">
          Ludex
        </a>
        <nav aria-label="Pages">
          {[...games.map(({ name }) => name), "review"].map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === route ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Problem message={problem} />
        {game && choices && <PlayPage key={route} game={game} choices={choices[route]} />}
        {!game && choices && (route === "review" ? <ReviewPage choices={choices} /> : <Home choices={choices} />)}
      </main>
    </>
  );
}

render(<App />, document.body);
