// Faces as they look in play, from a set that is being edited.
import { Gallery } from "../games/velmar/art";
import { CardFace, LocationFace } from "../games/velmar/card";
import type { FaceFile } from "../wire";

export type Kind = "cards" | "locations";

export function Preview({
  kind,
  face,
  sentences = [],
}: {
  kind: Kind;
  face: FaceFile;
  sentences?: string[];
}) {
  const { name, flavour, picture, cost, power } = face;
  const title = face.abilities?.[0]?.name;
  const ability =
    sentences.length > 0 ? { name: String(title ?? ""), text: sentences.join(" ") } : undefined;
  const pictures = picture ? { [name]: picture } : {};
  return (
    <div class="preview">
      <Gallery.Provider value={{ cards: pictures, locations: pictures }}>
        {kind === "cards" ? (
          <CardFace
            card={{ name, flavour, ability, cost: Number(cost), power: Number(power) }}
            isLarge
          />
        ) : (
          <LocationFace location={{ name, flavour, ability }} />
        )}
      </Gallery.Provider>
    </div>
  );
}
