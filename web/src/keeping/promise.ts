import { isSite } from "../api";

/** Only a page from https or localhost has it. */
export const manager = navigator.storage as StorageManager | undefined;

let hasAsked = false;

/** Asks the browser never to clear the site's store. Firefox asks the user, so it waits for work. */
export function askToKeep(): void {
  if (isSite && !hasAsked) void manager?.persist();
  hasAsked = true;
}
