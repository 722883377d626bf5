// Each card's picture is a sign over a landscape. A card with none of its own gets a star by its name.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Pictures } from "../../wire";

export const Gallery = createContext<Pictures | undefined>(undefined);

function usePicture(kind: keyof Pictures, name = ""): { image?: string; emoji?: string } {
  const pictures = useContext(Gallery)?.[kind] ?? {};
  const picture = Object.hasOwn(pictures, name) ? pictures[name] : undefined;
  return picture?.startsWith("data:image/") ? { image: picture } : { emoji: picture };
}

const signs: [name: string, hue: number, path: string][] = [
  [
    "Seraphina",
    42,
    "M17 8a7 3 0 1 0 14 0 7 3 0 1 0-14 0M24 17v24M24 26C19 16 10 15 3 13c0 6 2 9 6 11-1 5 3 8 7 8 0 3 4 5 8 3 4 2 8 0 8-3 4 0 8-3 7-8 4-2 6-5 6-11-7 2-16 3-21 13",
  ],
  [
    "Frostwhisper",
    196,
    "M24 4v40M7 14l34 20M41 14 7 34M19 7l5 5 5-5M19 41l5-5 5 5M7 20l7-2-2-7M41 28l-7 2 2 7M7 28l7 2-2 7M41 20l-7-2 2-7",
  ],
  [
    "Voidclaw",
    282,
    "M17 6C17 18 13 29 5 37c3-10 5-21 12-31M30 5c0 15-5 28-14 38 4-13 7-26 14-38M43 10c-1 12-6 23-14 31 4-10 7-22 14-31",
  ],
  ["Ironwood", 132, "M24 4l9 12h-5l10 11h-6l10 10H6l10-10h-6l10-11h-5zM24 22v23"],
  [
    "Vexia",
    322,
    "M3 25c11-15 31-15 42 0-11 15-31 15-42 0M24 17c5 5 5 11 0 16-5-5-5-11 0-16M24 4v5M11 8l3 4M37 8l-3 4",
  ],
  ["Ranger", 92, "M9 6c20 0 33 13 33 33zM7 41 41 7M33 7h8v8M7 35h6v6"],
  ["Gale", 170, "M4 18h24a6 6 0 1 0-6-7M4 26h34a6 6 0 1 0-5-9M10 34h17a5 5 0 1 1-5 6"],
  ["Shadow", 245, "M27 5a19 19 0 1 0 15 28A16 16 0 0 1 27 5M38 10v8M34 14h8"],
  [
    "Thunderheart",
    4,
    "M24 43C11 33 4 26 4 17a10 10 0 0 1 20-3 10 10 0 0 1 20 3c0 9-7 16-20 26M27 18l-7 9h8l-5 8",
  ],
  [
    "Anvil",
    20,
    "M3 16h42v5c-7 1-12 3-13 7 0 4 3 6 7 8v4H13v-4c4-2 7-4 7-9C12 26 5 23 3 16M27 10V4M19 11l-3-4M35 11l3-4",
  ],
  [
    "Zenith",
    32,
    "M15 24a9 9 0 1 0 18 0 9 9 0 1 0-18 0M24 2v8M24 38v8M2 24h8M38 24h8M9 9l5 5M34 34l5 5M39 9l-5 5M14 34l-5 5",
  ],
  ["Guardian", 216, "M24 4l17 6v13c0 10-7 17-17 22C14 40 7 33 7 23V10zM24 12v24M15 21h18"],
];

/** A star whose points and depth follow from a number. */
function star(hash: number): string {
  const points = 3 + (hash % 6);
  const corners = Array.from({ length: 2 * points }, (_, at) => {
    const radius = at % 2 === 0 ? 22 : 7 + (hash % 5) * 2;
    const angle = (Math.PI * at) / points;
    return `${24 + radius * Math.sin(angle)} ${24 - radius * Math.cos(angle)}`;
  });
  const hearts = [
    "M20 24a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
    "M24 19v10M19 24h10",
    "M24 18l4 6-4 6-4-6z",
    "M7 24a17 17 0 1 0 34 0 17 17 0 1 0-34 0",
  ];
  return `M${corners.join(" ")}z${hearts[(hash >> 3) % hearts.length]}`;
}

function lookOf(name: string) {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 100_003, 7);
  const known = signs.find((sign) => sign[0] === name);
  return { hue: known?.[1] ?? hash % 360, path: known?.[2] ?? star(hash), hash };
}

export const hueOf = (name: string): number => lookOf(name).hue;

export function CardArt({ name }: { name: string }) {
  const { path, hash } = lookOf(name);
  const { image, emoji } = usePicture("cards", name);
  if (image) return <img class="art" src={image} alt="" />;
  const ridge = (base: number, salt: number) =>
    [0, 1, 2, 3, 4, 5]
      .map((at) => `${at * 20},${base - ((hash * (at + salt) ** 2) % 17)}`)
      .join(" ");
  return (
    <svg class="art" viewBox="0 0 100 90" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <circle class="halo" cx="50" cy="47" r="31" />
      <polygon class="ridge" points={`0,90 ${ridge(80, 1)} 100,90`} />
      <polygon class="ridge" points={`0,90 ${ridge(92, 4)} 100,90`} />
      {emoji ? (
        <text x="50" y="63" font-size="42" text-anchor="middle">
          {emoji}
        </text>
      ) : (
        <path class="sign" d={path} transform="translate(26 23)" />
      )}
    </svg>
  );
}

const skylines: Record<string, string> = {
  left: "M0 60V44l12-26 10 22 12-32 13 34 9-18 10 24 18 4 16-6 14 6 18-4 9-22 10 18 13-34 12 32 10-22 14 28v14z",
  center:
    "M0 60V48h10V28h5v5h5v-5h5v20h10V20l9-14 9 14v30h94V20l9-14 9 14v28h10V28h5v5h5v-5h5v20h10v12z",
  right: "M0 60V40l22-26 12 14 10-8 26 30h58l22-22 8 8 20-28 22 30v22z",
};

/** Without a `place` on the table, the site's name chooses the shape. */
export function Skyline({ place, site = "" }: { place?: string; site?: string }) {
  const shape = place ? skylines[place] : Object.values(skylines)[lookOf(site).hash % 3];
  const { image, emoji } = usePicture("locations", site);
  if (image) return <img class="skyline" src={image} alt="" />;
  return (
    <>
      <svg class="skyline" viewBox="0 0 200 60" preserveAspectRatio="none" aria-hidden="true">
        <path d={shape} />
      </svg>
      {emoji && (
        <span class="landmark" aria-hidden="true">
          {emoji}
        </span>
      )}
    </>
  );
}
