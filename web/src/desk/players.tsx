import { useState } from "preact/hooks";
import { Chooser } from "../files";
import { Button, counted } from "../ui";
import type { Desk, Entrant } from "../wire";
import type { Director } from "./event";
import { Form, type Field } from "./fields";

type Typed = Record<"name" | "surname" | "rating" | "country" | "id", string>;

const fields: Field<keyof Typed>[] = [
  { name: "name", label: "Name" },
  { name: "rating", label: "Rating", isNumber: true },
  { name: "country", label: "Country", hint: "SWE" },
  { name: "id", label: "Federation id", isNumber: true },
];
const surname: Field<"surname"> = {
  name: "surname",
  label: "Surname",
  hint: "If not the last word",
};

const entrantOf = (typed: Typed, withdrawn = false): Entrant => ({
  name: typed.name,
  surname: typed.surname ?? "",
  rating: Number(typed.rating),
  country: typed.country,
  id: Number(typed.id),
  withdrawn,
});

interface Props {
  desk: Desk;
  director: Director;
}

function Player({ desk, director: { act }, player }: Props & { player: Entrant }) {
  const [isEditing, setEditing] = useState(false);
  const { name, withdrawn } = player;
  const next = String(desk.next_round);
  const isAbsent = desk.absences.some(({ round, names }) => round === next && names[0] === name);
  const hasRoundToCome = !desk.settings.rounds || desk.next_round <= Number(desk.settings.rounds);
  const values = { ...player, rating: String(player.rating || ""), id: String(player.id || "") };
  const action = (text: string, label: string, change: Parameters<typeof act>[1]) => (
    <Button
      class="button quiet"
      label={`${text}: ${name}`}
      isOnce
      onClick={() => void act(label, change)}
    >
      {text}
    </Button>
  );
  async function amend(typed: Typed) {
    const change = { kind: "amend", name, player: entrantOf(typed, withdrawn) } as const;
    const problem = await act(`The details of ${name} are changed`, change);
    setEditing(Boolean(problem));
    return problem;
  }
  if (isEditing)
    return (
      <li>
        <Form fields={[...fields, surname]} values={values} onSubmit={amend}>
          <button class="button primary">Save</button>
          <Button class="button quiet" onClick={() => setEditing(false)}>
            Cancel
          </Button>
        </Form>
      </li>
    );
  return (
    <li>
      <span>
        <bdi>{name}</bdi>{" "}
        <small>
          {[
            values.rating,
            player.country,
            values.id && `id ${values.id}`,
            withdrawn ? "withdrawn" : isAbsent && `misses round ${next}`,
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      <Button class="button quiet" label={`Edit: ${name}`} onClick={() => setEditing(true)}>
        Edit
      </Button>
      {!withdrawn &&
        hasRoundToCome &&
        action(
          `${isAbsent ? "Plays" : "Misses"} round ${next}`,
          `${name} ${isAbsent ? "plays" : "misses"} round ${next}`,
          { kind: "absent", name, absent: !isAbsent },
        )}
      {withdrawn || desk.rows.some(({ names }) => names.includes(name))
        ? action(
            withdrawn ? "Rejoin" : "Withdraw",
            `${name} ${withdrawn ? "rejoins" : "withdraws"}`,
            {
              kind: "amend",
              name,
              player: { ...player, withdrawn: !withdrawn },
            },
          )
        : action("Remove", `${name} is removed`, { kind: "remove", name })}
    </li>
  );
}

export function Players({ desk, director }: Props) {
  const { act } = director;
  const [list, setList] = useState("");
  const enter = (typed: Typed) =>
    act(`${typed.name} is registered`, { kind: "enter", player: entrantOf(typed) });
  const enterList = async () =>
    (await act("A list is registered", { kind: "list" }, list)) || setList("");
  return (
    <>
      <Form fields={fields} values={{}} onSubmit={enter}>
        <button class="button primary">Register</button>
      </Form>
      <details>
        <summary>Many at once, and the federation's list</summary>
        <textarea
          aria-label="List of players"
          placeholder="A name on each line, or a table with headings such as Name, Rating, Country and ID"
          rows={5}
          value={list}
          onInput={(event) => setList(event.currentTarget.value)}
        />
        <div class="actions">
          <Button enabled={list !== ""} onClick={() => void enterList()}>
            Add these
          </Button>
          <Chooser
            label="Add from a file"
            isForOne
            onChoose={([file]) => void act(`${file?.name} is registered`, { kind: "list" }, file)}
          />
          <Chooser
            label="Look up in joueurs.txt"
            isForOne
            onChoose={([file]) => void act("The players are looked up", { kind: "look up" }, file)}
          />
        </div>
      </details>
      <h2>{counted(desk.players.length, "player")}</h2>
      <ul class="entrants">
        {desk.players.map((player) => (
          <Player key={player.name} {...{ desk, director, player }} />
        ))}
      </ul>
    </>
  );
}
