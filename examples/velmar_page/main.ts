// Velmar against a bot. The page knows no rule: all that it shows comes from the events.
import { load, type Card, type Location, type Place, type VelmarEvent } from "ludex";

const YOU = 0;
const ludex = await load();
const game = ludex.game("velmar", { set: "expansion" });
const state = game.start();
const bot = game.bot("best:time=300");

const $ = (id: string) => document.getElementById(id) as HTMLButtonElement;
const make = (tag: string, members: object) => Object.assign(document.createElement(tag), members);
const pileAt = (place: Place) =>
  $("location" in place ? `${place.location}-${place.seat}` : `${place.zone}-${place.seat}`);

const places: Location[] = ["left", "center", "right"];
for (const place of places) {
  const row = (seat: number) => make("div", { id: `${place}-${seat}`, className: "row" });
  const site = make("button", { id: place, disabled: true });
  site.innerHTML = `<span id="${place}-site">?</span><br />
    <b id="${place}-total-0">0</b> to <b id="${place}-total-1">0</b>`;
  $("table").append(row(1), site, row(0));
}

/** The element of a card, or else the back of one. */
function show(card: Card | null): HTMLElement {
  if (!card?.id) return make("div", { className: "card" });
  const element = $(`card-${card.id}`) ?? make("button", { id: `card-${card.id}` });
  const textContent = `${card.name}\ncost ${card.cost}\npower ${card.power}`;
  return Object.assign(element, { className: "card", title: card.ability, textContent });
}

/** Decks and the piles of lost cards are not drawn, so cards fade in from them and out to them. */
async function glide(card: Card | null, from: Place | null, to: Place) {
  const element = show(card);
  const leaving = element.isConnected ? element : from && pileAt(from)?.lastElementChild;
  const start = leaving?.getBoundingClientRect();
  if (!pileAt(to)) await leaving?.animate({ opacity: 0, scale: 1.5 }, 400).finished;
  leaving?.remove();
  if (!pileAt(to)) return;
  const arriving = to.zone === "hand" && to.seat !== YOU ? show(null) : element;
  arriving.classList.toggle("waiting", to.zone === "waiting");
  pileAt(to).append(arriving);
  const end = arriving.getBoundingClientRect();
  const translate = start ? `${start.x - end.x}px ${start.y - end.y}px` : "8rem 0";
  await arriving.animate([{ translate, opacity: start ? 1 : 0, offset: 0 }], 300).finished;
}

async function animate(events: VelmarEvent[]) {
  for (const event of events) {
    if (event.text) $("news").textContent = event.text;
    if ("to" in event) {
      await glide(event.card, event.from, event.to);
    } else if ("card" in event) {
      const element = show(event.card);
      if (element.isConnected) await element.animate({ scale: [1, 1.3, 1] }, 400).finished;
    } else if (event.type === "site") {
      $(`${event.location}-site`).textContent = `${event.site.name}: ${event.site.ability}`;
    } else if (event.type === "total") {
      $(`${event.location}-total-${event.seat}`).textContent = `${event.power}`;
    } else if (event.type === "energy" && event.seat === YOU) {
      $("energy").textContent = `${event.energy}`;
    } else if (event.type === "turn") {
      $("turn").textContent = `${event.turn}`;
    } else if (event.type === "end") {
      $("news").textContent =
        event.winner === null ? "A tie." : event.winner === YOU ? "You win." : "You lose.";
    }
  }
}

/** A click on a card and one on a location, or the end of the turn. */
function ask(): Promise<string> {
  const { plays } = state.scene(YOU).players[YOU];
  const offer = (id: string, onclick: () => void) =>
    Object.assign($(id), { disabled: false, onclick });
  return new Promise((resolve) => {
    offer("end", () => resolve("end"));
    for (const { id } of plays) {
      offer(`card-${id}`, () => {
        document.querySelector(".chosen")?.classList.remove("chosen");
        $(`card-${id}`).classList.add("chosen");
        for (const place of places) $(place).disabled = true;
        for (const play of plays)
          if (play.id === id) offer(play.location, () => resolve(play.move));
      });
    }
  });
}

function disableAll() {
  document.querySelector(".chosen")?.classList.remove("chosen");
  for (const button of document.querySelectorAll("button")) button.disabled = true;
}

disableAll();
await animate(state.events(YOU));
while (state.toMove !== null) {
  disableAll();
  const move = state.toMove === YOU ? await ask() : await bot.choose(state);
  disableAll();
  await animate(state.play(move, YOU));
}
