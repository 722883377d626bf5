import { classes } from "../../ui";
import type { Card, Face } from "../../wire";
import { CardArt, hueOf, Skyline } from "./art";
import type { ShownCard } from "./scene";

export function describeCard({
  name,
  cost,
  price = cost,
  power,
  final = power,
  ability,
}: Card): string {
  const text = `${name}, cost ${price}, power ${final}`;
  return ability ? `${text}. ${ability.text}` : text;
}

/** The type shrinks as a text grows, so that all of it fits. Sizes are in hundredths of the width. */
function lookOf({ name, ability }: Face) {
  const longestWord = Math.max(...name.split(" ").map((word) => word.length));
  const length = (ability?.name.length ?? 0) + (ability?.text.length ?? 0);
  return {
    "--hue": hueOf(name),
    "--name": Math.min(17, 142 / Math.min(longestWord, 14), 290 / name.length),
    "--title": Math.max(5, Math.min(9.5, 130 / name.length)),
    "--text": Math.min(6.4, Math.sqrt(6400 / (length + 1))),
  };
}

/** In letters. */
const roomForFlavour = 170;

function Wording({ face: { ability, flavour } }: { face: Face }) {
  const hasRoom = !ability || ability.text.length + (flavour?.length ?? 0) <= roomForFlavour;
  return (
    <span class="wording">
      {ability && (
        <span>
          {ability.name && <strong>{ability.name}. </strong>}
          {ability.text}
        </span>
      )}
      {flavour && hasRoom && <em>{flavour}</em>}
    </span>
  );
}

interface CardProps {
  card: Card & Partial<ShownCard>;
  isNew?: boolean;
  /** With all its text, to be read or printed. */
  isLarge?: boolean;
}

/** It fills its parent's width. */
export function CardFace({ card, isNew, isLarge }: CardProps) {
  const { cost, price = cost, power, final = power } = card;
  return (
    <span
      class={classes("card", isLarge ? "large" : "small", isNew && "new", card.motion)}
      data-card={card.id}
      style={lookOf(card)}
      role="img"
      aria-label={describeCard(card)}
    >
      <span class="frame">
        <span class="picture">
          <CardArt name={card.name} />
        </span>
        <bdi class={classes("name", card.ability && "able")}>{card.name}</bdi>
        {isLarge && <Wording face={card} />}
        <span class={classes("cost", price < cost && "raised", price > cost && "lowered")}>
          {price}
        </span>
        <span class={classes("power", final > power && "raised", final < power && "lowered")}>
          {final}
        </span>
      </span>
    </span>
  );
}

/** In the shape of a large card. */
export function LocationFace({ location }: { location: Face }) {
  const { name, ability } = location;
  return (
    <span
      class="card large place"
      style={lookOf(location)}
      role="img"
      aria-label={ability ? `${name}. ${ability.text}` : name}
    >
      <span class="frame">
        <span class="picture">
          <Skyline site={name} />
        </span>
        <bdi class="name">{name}</bdi>
        <Wording face={location} />
      </span>
    </span>
  );
}
