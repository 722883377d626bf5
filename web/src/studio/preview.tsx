// Faces as they look in play, from a set that is being edited.
import { Gallery } from "../games/velmar/art";
import { CardFace, LocationFace } from "../games/velmar/card";
import type { Card, FaceFile, Pictures } from "../wire";

export type Kind = "cards" | "locations";
export type SentencesOf = (kind: Kind, at: number) => string[];

export function cardOf(
  { name, flavour, cost, power, abilities }: FaceFile,
  sentences: string[] = [],
): Card {
  const text = sentences.join(" ").trim();
  const ability = text ? { name: String(abilities?.[0]?.name ?? ""), text } : undefined;
  return { name, flavour, ability, cost: Number(cost), power: Number(power) };
}

export function picturesOf(faces: FaceFile[]): Pictures {
  const all = Object.fromEntries(
    faces.flatMap(({ name, picture }) => (picture ? [[name, picture]] : [])),
  );
  return { cards: all, locations: all };
}

export function Preview({
  kind,
  face,
  sentences,
}: {
  kind: Kind;
  face: FaceFile;
  sentences?: string[];
}) {
  const card = cardOf(face, sentences);
  return (
    <div class="preview">
      <Gallery.Provider value={picturesOf([face])}>
        {kind === "cards" ? <CardFace card={card} isLarge /> : <LocationFace location={card} />}
      </Gallery.Provider>
    </div>
  );
}
