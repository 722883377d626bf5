import { render, type ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "./answer";
import { call, isSite } from "./api";
import { DeskPage } from "./desk/page";
import { ProjectorPage } from "./desk/showing";
import { DrillsPage } from "./drills/page";
import { keepFocus } from "./focus";
import { games } from "./games";
import { KeptPage } from "./keeping/page";
import { Unkept } from "./keeping/unkept";
import { JoinPage } from "./play/join";
import { KeptGamesPage } from "./play/kept";
import { PlayPage, WatchPage } from "./play/page";
import { ReviewPage } from "./review/page";
import { OfflineNote, workOffline } from "./site/offline";
import { StudioPage } from "./studio/page";
import { PlaytestPage } from "./studio/playtest";
import { StudyPage } from "./study/page";
import { capital, Glyph, Problem } from "./ui";
import "./styles/index.css";

const tools = [
  {
    name: "games",
    Page: KeptGamesPage,
    title: "My games",
    blurb: "Every game that you begin is kept. Go on with it, review it or download it.",
    glyph: "M6 12h14l4 5h18v22H6zM14 26h20M14 32h12",
  },
  {
    name: "study",
    Page: StudyPage,
    title: "Study Othello",
    blurb:
      "Try any move and see every square's value. Find out what the masters played, and what your next opponent does.",
    glyph: "M20 6a14 14 0 1 0 0 28 14 14 0 0 0 0-28M30 30l13 13M14 20h12M20 14v12",
  },
  {
    name: "drills",
    Page: DrillsPage,
    title: "Drill Othello",
    blurb:
      "Real endings against perfect defence, your own mistakes and your openings. What you miss comes back.",
    glyph:
      "M24 5a19 19 0 1 0 0 38 19 19 0 0 0 0-38M24 14a10 10 0 1 0 0 20 10 10 0 0 0 0-20M24 23v2",
  },
  {
    name: "desk",
    Page: DeskPage,
    title: "Director's desk",
    blurb:
      "Run an Othello event with no network: pairings, results, standings and the federation's file.",
    glyph:
      "M14 6h20v12a10 10 0 0 1-20 0zM14 10H6a9 9 0 0 0 9 11M34 10h8a9 9 0 0 1-9 11M24 28v13M15 42h18",
  },
  {
    name: "studio",
    Page: StudioPage,
    title: "Card Studio",
    blurb: "Edit Velmar's cards, see what each is worth, play them and send them to a playtester.",
    glyph: "M10 6h22v14M10 6v34h12M16 14h10M27 42l2-8 12-12 6 6-12 12z",
  },
  {
    name: "review",
    Page: ReviewPage,
    title: "Review a record",
    blurb:
      "Paste or drop a score sheet, a transcript or a whole archive. See the verdict, and step through the moves.",
    glyph: "M24 6v36M14 42h20M8 14h32M8 14 2 28a6 5 0 0 0 12 0zM40 14l-6 14a6 5 0 0 0 12 0z",
  },
];

function Home({ choices }: { choices: Record<string, unknown> }) {
  return (
    <>
      <section class="hero">
        <h1>Play a game, or have one judged.</h1>
        <p>Three games and one referee. Play a friend, or bots from gentle to merciless.</p>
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
      <div class="tiles">
        {tools.map(({ name, title, blurb, glyph }) => (
          <a key={name} class="tile tool" href={`#${name}`}>
            <Glyph path={glyph} />
            <div>
              <h2>{title}</h2>
              <p>{blurb}</p>
            </div>
          </a>
        ))}
      </div>
      {isSite && <OfflineNote />}
      <p>
        <a href="#kept">Kept in this browser</a>: export or import your work.
      </p>
    </>
  );
}

const others = new Map<
  string | undefined,
  ComponentType<{ id: string; choices: Record<string, unknown> }>
>([
  ["join", JoinPage],
  ["watch", WatchPage],
  ["kept", KeptPage],
  ["playtest", PlaytestPage],
  ["projector", ProjectorPage],
]);

function App() {
  const [route, setRoute] = useState(location.hash.slice(1));
  const {
    value: choices,
    problem,
    retry,
  } = useAnswer("", (): Promise<Record<string, unknown>> => call("GET choices"));
  useLayoutEffect(() => {
    addEventListener("hashchange", () => {
      setRoute(location.hash.slice(1));
      scrollTo(0, 0);
    });
  }, []);

  const game = games.find(({ name }) => name === route);
  const tool = tools.find(({ name }) => name === route);
  const [kind, id = ""] = route.split("/");
  const Page = tool?.Page ?? others.get(kind) ?? Home;
  document.title = game || tool ? `${game?.title ?? capital(route)} · Ludex` : "Ludex";
  return (
    <>
      <header>
        <a class="brand" href="#">
          Ludex
        </a>
        <nav aria-label="Pages">
          <a class="narrow" href="#">
            Play
          </a>
          {/* The desk is reached from Othello, and the Studio from Velmar. */}
          {[...games, ...tools.filter(({ name }) => name !== "desk" && name !== "studio")].map(
            ({ name, ...entry }) => (
              <a
                key={name}
                class={"Table" in entry ? "wide" : ""}
                href={`#${name}`}
                aria-current={name === route ? "page" : undefined}
              >
                {name === "games" ? "My games" : name}
              </a>
            ),
          )}
        </nav>
      </header>
      <main>
        <Unkept />
        <Problem message={problem} onRetry={retry} />
        {!choices && !problem && isSite && <p role="status">Loading Ludex…</p>}
        {game && choices && <PlayPage key={route} game={game} choices={choices[route]} />}
        {!game && choices && <Page key={route} id={id} choices={choices} />}
      </main>
    </>
  );
}

// The site works without it, and its first page says whether it works offline.
if (isSite) workOffline().catch(() => {});
keepFocus();
render(<App />, document.body);
