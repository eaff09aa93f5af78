const PAUSE_MS = 250;

/** What is typed, as it stood at the last pause, for an answer that can take a moment. */
export function atPauses<Typed>(typed: () => Typed, pauseMs = PAUSE_MS): { value: Typed } {
  const settled = $state({ value: typed() });
  $effect(() => {
    const latest = typed();
    const timer = setTimeout(() => (settled.value = latest), pauseMs);
    return () => clearTimeout(timer);
  });
  return settled;
}
