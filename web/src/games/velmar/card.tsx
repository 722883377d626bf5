import { classes } from "../../ui";
import { CardArt, hueOf } from "./art";
import type { Card } from "./scene";

export function describeCard({ name, cost, power, ability }: Card, final = power): string {
  const text = `${name}, cost ${cost}, power ${final}`;
  return ability ? `${text}. ${ability.text}` : text;
}

/** `final` is its power after abilities. */
export function CardFace({ card, final = card.power, isNew }: { card: Card; final?: number; isNew?: boolean }) {
  const label = describeCard(card, final);
  return (
    <span class={classes("card", isNew && "new")} style={{ "--hue": hueOf(card.name), "--letters": Math.min(card.name.length, 16) }} role="img" aria-label={label} title={label}>
      <CardArt name={card.name} />
      <span class="cost">{card.cost}</span>
      <span class={classes("power", final > card.power && "raised", final < card.power && "lowered")}>{final}</span>
      <span class="caption">
        <bdi class="name">{card.name}</bdi>
        {card.ability && <span class="ability-name">✦ {card.ability.name || "Ability"}</span>}
        {card.ability && <span class="ability">{card.ability.text}</span>}
      </span>
    </span>
  );
}
