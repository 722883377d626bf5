import { useState } from "preact/hooks";
import { messageOf } from "../api";
import { Chooser, useDrop } from "../files";
import { ofTab, useStored } from "../storage";
import { Button, Confirmed, Problem, Tabs } from "../ui";
import type { Desk } from "../wire";
import { ask, begin, changeEvents, useEvent, useEvents } from "./event";
import type { KeptEvent } from "./history";
import { Faults, Outcomes } from "./news";
import { Players } from "./players";
import { Results } from "./results";
import { Saving } from "./saving";
import { SettingsForm, usualSettings } from "./settings";
import { Paper } from "./showing";
import { headingOf, Standings } from "./standings";

const tabs = ["Players", "Rounds", "Standings", "Print", "Settings", "Save"] as const;
const untitled = "Untitled event";

function EventDesk({ event, onLeave }: { event: KeptEvent; onLeave: () => void }) {
  const { desk, director, news, problem, retry } = useEvent(event);
  const [chosen, setTab] = useState<(typeof tabs)[number]>();
  if (desk && !chosen) setTab(desk.rows.length > 0 ? "Rounds" : "Players");
  const travel = (label: "Undo" | "Redo", steps: KeptEvent["past"], go: () => Promise<string>) => (
    <span title={steps.at(-1)?.label}>
      <Button enabled={steps.length > 0} onClick={() => void go()}>
        {label}
      </Button>
    </span>
  );
  return (
    <>
      <div class="toolbar">
        <h1 dir="auto">{event.title || untitled}</h1>
        {travel("Undo", event.past, director.undo)}
        {travel("Redo", event.future, director.redo)}
        <a class="button quiet" href={`#projector/${event.id}`} target="_blank">
          Projector
        </a>
        <Button class="button quiet" onClick={onLeave}>
          All events
        </Button>
      </div>
      {desk && chosen && (
        <>
          <Faults desk={desk} />
          <section class="panel">
            <Tabs names={tabs} value={chosen} onChange={setTab} />
            {chosen === "Players" && <Players desk={desk} director={director} />}
            {/* These two may hold text that is half typed. */}
            <div hidden={chosen !== "Rounds"}>
              <Results desk={desk} director={director} />
            </div>
            <div hidden={chosen !== "Save"}>
              <Saving desk={desk} director={director} />
            </div>
            {chosen === "Standings" && <h2>{headingOf(desk)}</h2>}
            {chosen === "Standings" && <Standings desk={desk} unfolds />}
            {chosen === "Print" && <Paper desk={desk} />}
            {chosen === "Settings" && (
              <SettingsForm
                settings={desk.settings}
                action="Change the settings"
                onSubmit={(settings) =>
                  director.act("The settings are changed", { kind: "set", settings })
                }
              />
            )}
          </section>
        </>
      )}
      <div class="tidings" role="status">
        <Problem message={problem} onRetry={retry} />
        {news && !problem && <Outcomes news={news} />}
      </div>
    </>
  );
}

function Lobby({ events, onOpen }: { events: KeptEvent[]; onOpen: (id: string) => void }) {
  const [problem, setProblem] = useState("");
  const tell = (lead: string) => (error: unknown) => {
    const message = lead + messageOf(error);
    setProblem(message);
    return message;
  };
  const start = (asking: Promise<Desk>, lead = "") =>
    asking.then(begin).then((id) => (onOpen(id), ""), tell(lead));
  const take = ([file]: File[]) =>
    file && void start(ask({}, file), `${file.name} was not opened: `);
  useDrop(take);
  const remove = (id: string) =>
    changeEvents((all) => all.filter((one) => one.id !== id)).catch(tell(""));
  return (
    <>
      <h1>Director's desk</h1>
      <p>Run an Othello event, from registration to the federation's file.</p>
      <Problem message={problem} />
      <section class="panel">
        <ul class="library" aria-label="Your events">
          {events
            .toSorted((a, b) => b.changed - a.changed)
            .map(({ id, title, changed }) => (
              <li key={id}>
                <button type="button" onClick={() => onOpen(id)}>
                  <bdi>{title || untitled}</bdi> <small>{new Date(changed).toLocaleString()}</small>
                </button>
                <Confirmed
                  label="Delete"
                  yes="Delete for good"
                  no="Keep it"
                  onConfirm={() => void remove(id)}
                />
              </li>
            ))}
        </ul>
        <Chooser label="Open a sheet" isForOne onChoose={take} />
      </section>
      <section class="panel">
        <h2>A new event</h2>
        <SettingsForm
          settings={usualSettings()}
          action="Begin"
          onSubmit={(settings) => {
            // Otherwise every event with as many players would have the same draw.
            const seed = String(Math.floor(Math.random() * 1e9));
            return start(
              ask({ sheet: "", change: { kind: "set", settings: { ...settings, seed } } }),
            );
          }}
        />
      </section>
    </>
  );
}

export function DeskPage() {
  const events = useEvents();
  const [id, open] = useStored("desk.event", "", ofTab);
  const event = events?.find((one) => one.id === id);
  return (
    <div class="desk">
      {event && <EventDesk key={id} event={event} onLeave={() => open("")} />}
      {events && !event && <Lobby events={events} onOpen={open} />}
    </div>
  );
}
