import type { ComponentChildren } from "preact";

interface Props {
  /** The first side's lead at each step, from step 0. */
  leads: number[];
  steps: number;
  at?: number;
  sides: [string, string];
  label: string;
  onPick?: (step: number) => void;
  /** Further marks, given where a step and a lead are drawn. */
  marks?: (x: (step: number) => number, y: (lead: number) => number) => ComponentChildren;
}

const width = 440;
const height = 150;
const left = 30;
const mostPoints = 1000;

/** Who is ahead, over the course of a game. */
export function LeadChart({ leads, steps, at, sides, label, onPick, marks }: Props) {
  const reach = Math.ceil(leads.reduce((most, lead) => Math.max(most, Math.abs(lead)), 3));
  const x = (step: number) => left + ((width - left - 6) * step) / Math.max(steps, 1);
  const y = (lead: number) => height / 2 - ((height / 2 - 8) * lead) / reach;
  const stride = Math.ceil(leads.length / mostPoints);
  const points = leads
    .flatMap((lead, step) => (step % stride === 0 ? `${x(step)},${y(lead)}` : []))
    .join(" ");
  const pick = (event: MouseEvent & { currentTarget: SVGSVGElement }) => {
    const box = event.currentTarget.getBoundingClientRect();
    const share = (((event.clientX - box.left) / box.width) * width - left) / (x(steps) - left);
    onPick?.(Math.round(Math.min(Math.max(share, 0), 1) * steps));
  };
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
      onClick={pick}
    >
      {[reach, 0, -reach].map((lead) => (
        <g key={lead}>
          <line class="grid" x1={left} x2={width} y1={y(lead)} y2={y(lead)} />
          <text x={left - 6} y={y(lead) + 4} text-anchor="end">
            {Math.abs(lead)}
          </text>
        </g>
      ))}
      <text x={left + 4} y={23}>
        {sides[0]} ahead
      </text>
      <text x={left + 4} y={height - 15}>
        {sides[1]} ahead
      </text>
      <polygon class="area" points={`${x(0)},${y(0)} ${points} ${x(leads.length - 1)},${y(0)}`} />
      <polyline class="line" points={points} />
      {marks?.(x, y)}
      {at !== undefined && <line class="cursor" x1={x(at)} x2={x(at)} y1={4} y2={height - 4} />}
    </svg>
  );
}
