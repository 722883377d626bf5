/** When the control with the focus goes, the focus stays on what was around it and does not fall to the page's start. */
export function keepFocus(): void {
  let around: HTMLElement[] = [];
  addEventListener(
    "focusin",
    (event) => (around = event.composedPath().filter((target) => target instanceof HTMLElement)),
  );
  new MutationObserver(() => {
    if (document.activeElement !== document.body || around[0]?.isConnected !== false) return;
    const nearest = around.find((element) => element.isConnected);
    nearest?.setAttribute("tabindex", "-1");
    nearest?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
