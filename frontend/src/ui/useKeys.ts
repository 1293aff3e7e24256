import { useLayoutEffect, useRef } from "preact/hooks";

type Actions = Record<string, (() => unknown) | false | undefined>;

/** Single-key shortcuts by `KeyboardEvent.code`, which is the same on an Arabic layout. A held key acts once. */
export function useKeys(actions: Actions) {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const act = latest.current[event.code];
      const target = event.target as HTMLElement;
      const isTaken = target.matches("input[type=radio]")
        ? event.code.startsWith("Arrow")
        : target.matches("input, textarea, select");
      if (!act || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!event.repeat) act();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
