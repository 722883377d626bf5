import { useState } from "preact/hooks";
import { useChoice } from "../storage";
import type { Desk } from "../study/study";
import { Tabs } from "../ui";
import type { Step } from "../wire";
import { Lines } from "./lines";
import { Prepare } from "./prepare";
import type { Book } from "./repertoire";
import { ReportForm } from "./report";

export interface CoachProps {
  isShown: boolean;
  desk: Desk;
  step: Step;
  book: Book;
  onChange: (desk: Desk) => void;
}

const parts = { Repertoire: Lines, Report: ReportForm, Prepare };
const names = ["Repertoire", "Report", "Prepare"] as const;

/** A part that has been shown stays, so that the engine's work goes on behind other tabs. */
export function Coach({ isShown, ...props }: CoachProps) {
  const [chosen, choose] = useChoice("coach.tab", names);
  const [begun, setBegun] = useState<(typeof names)[number][]>([]);
  if (isShown && !begun.includes(chosen)) setBegun([...begun, chosen]);
  return (
    <div hidden={!isShown}>
      {isShown && <Tabs class="minor" names={names} value={chosen} onChange={choose} />}
      {begun.map((name) => {
        const Part = parts[name];
        return (
          <div key={name} hidden={name !== chosen}>
            <Part {...props} isShown={isShown && name === chosen} />
          </div>
        );
      })}
    </div>
  );
}
