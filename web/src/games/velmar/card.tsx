import { classes } from "../../ui";
import type { Card } from "../../wire";
import { CardArt, hueOf } from "./art";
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

export function CardFace({ card, isNew }: { card: Card & Partial<ShownCard>; isNew?: boolean }) {
  const { cost, price = cost, power, final = power, flavour } = card;
  const label = describeCard(card);
  return (
    <span
      class={classes("card", isNew && "new", card.motion)}
      data-card={card.id}
      style={{ "--hue": hueOf(card.name), "--letters": Math.min(card.name.length, 16) }}
      role="img"
      aria-label={label}
      title={flavour ? `${label}\n“${flavour}”` : label}
    >
      <CardArt name={card.name} />
      <span class={classes("cost", price < cost && "raised", price > cost && "lowered")}>
        {price}
      </span>
      <span class={classes("power", final > power && "raised", final < power && "lowered")}>
        {final}
      </span>
      <span class="caption">
        <bdi class="name">{card.name}</bdi>
        {card.ability && (
          <span class={classes("ability-name", !card.ability.name && "unnamed")}>
            ✦ {card.ability.name || "Ability"}
          </span>
        )}
        {card.ability ? (
          <span class="ability">{card.ability.text}</span>
        ) : (
          flavour && <em class="ability">{flavour}</em>
        )}
      </span>
    </span>
  );
}
