// Installs the service worker, and says how far the site works without a network.
import { useEffect, useState } from "preact/hooks";
import { useAttempt } from "../answer";
import { Button, Problem } from "../ui";
import { compiledModule, fetchFile, hasEmbeddedFiles } from "./downloads";

type Readiness = "none" | "all but the engines" | "all" | "update waiting";

/** Browsers offer it only on HTTPS and on localhost. */
const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;
const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

/** The service worker keeps them as they pass. */
async function fetchEngines(): Promise<void> {
  await Promise.all(Object.values(FILES.embedded).map(fetchFile));
  announce();
}

export async function workOffline(): Promise<void> {
  if (!container) return;
  const isAtHome =
    container.controller !== null || matchMedia("(display-mode: standalone)").matches;
  const isControlled =
    container.controller ?? new Promise((resolve) => (container.oncontrollerchange = resolve));
  addEventListener("appinstalled", () => void fetchEngines().catch(() => {}));
  // The first verdict should not share the network with this.
  await compiledModule();
  const registration = await container.register("service-worker.js");
  const follow = () => registration.installing?.addEventListener("statechange", announce);
  registration.onupdatefound = follow;
  follow();
  await isControlled;
  announce();
  if (isAtHome || hasEmbeddedFiles()) await fetchEngines();
}

async function startUpdate(): Promise<void> {
  const waiting = (await container?.getRegistration())?.waiting;
  if (container && waiting) {
    await new Promise((resolve, reject) => {
      container.oncontrollerchange = resolve;
      container.onmessage = () => reject(new Error("Close the other tabs of Ludex first."));
      waiting.postMessage("start");
    }).finally(() => (container.oncontrollerchange = null));
  }
  location.reload();
}

async function readiness(): Promise<Readiness> {
  const registration = await container?.getRegistration();
  if (!registration?.active || !container?.controller) return "none";
  if (registration.waiting) return "update waiting";
  const kept = await Promise.all(Object.values(FILES.embedded).map((file) => caches.match(file)));
  return kept.every(Boolean) ? "all" : "all but the engines";
}

const sentences: Record<Readiness, string> = {
  none: "",
  "all but the engines": "It works offline, but for the engines of Othello and Velmar.",
  all: "It works offline.",
  "update waiting": "A new version is ready.",
};

export function OfflineNote() {
  const [ready, setReady] = useState<Readiness>("none");
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    const look = () => void readiness().then(setReady, () => {});
    look();
    changes.addEventListener("change", look);
    return () => changes.removeEventListener("change", look);
  }, []);
  return (
    <>
      <p class="soft">
        Ludex runs in this browser, and sends nothing anywhere. {sentences[ready]}{" "}
        {ready === "all but the engines" && (
          <Button class="button quiet" onClick={attempt(fetchEngines)}>
            Download those too
          </Button>
        )}
        {ready === "update waiting" && (
          <Button class="button quiet" onClick={attempt(startUpdate)}>
            Start it
          </Button>
        )}
      </p>
      <Problem message={problem} />
    </>
  );
}
