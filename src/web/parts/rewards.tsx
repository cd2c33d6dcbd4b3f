import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { startOfTomorrow } from "../../core/days.ts";
import { counted } from "../../core/words.ts";
import type { Site } from "../../site/description.ts";
import type { RatedResult } from "../state/records/results.ts";
import { awardMedals, formatClock, writeShareText } from "../state/share.ts";
import { useStore, useStored } from "../state/storage.ts";
import { CopyButton } from "./buttons.tsx";
import { Icon, type IconName } from "./icon.tsx";

// What Today and the card of a win both show: medals, the streak, the button to share, and the wait for more.

/** The three medals, each with what was done in words. */
export function Medals({ result }: { result: RatedResult }): JSX.Element {
  const earned = awardMedals(result);
  const miss = !result.minutes ? "No estimate" : earned[1] ? "Over the estimate" : "Time with hints";
  const medals: [IconName, string][] = [
    ["tick", "Solved"],
    ["bulb", earned[1] ? "No hints" : counted(result.hints, "hint")],
    ["watch", earned[2] ? "Beat the estimate" : miss],
  ];
  return (
    <ul class="medals plain">
      {medals.map(([icon, text], k) => (
        <li key={icon} class={earned[k] ? "earned" : undefined} title={text}>
          <Icon name={icon} />
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}

export function Streak({ days }: { days: number }): JSX.Element {
  return (
    <span class="streak">
      <Icon name="flame" /> Streak: {counted(days, "day")}
    </span>
  );
}

/** On a phone it opens the system's sheet for sharing. Elsewhere, or if that is refused, it copies the result. */
export function ShareButton({ site, day, primary }: { site: Site; day: string; primary?: boolean }): JSX.Element {
  const store = useStore();
  const text = useStored(store, () => writeShareText(store, site, day));
  const [hasSheet, setHasSheet] = useState(() => "share" in navigator && matchMedia("(pointer: coarse)").matches);
  // Closing the sheet without sharing is an AbortError.
  const share = (): Promise<void> => navigator.share({ text }).catch(({ name }) => setHasSheet(name === "AbortError"));
  return hasSheet ? (
    <button type="button" class={primary ? "primary" : undefined} onClick={share}>
      Share result
    </button>
  ) : (
    <CopyButton text={text} primary={primary}>
      Share result
    </CopyButton>
  );
}

/** How long it is until the site's next day, and when that is by the player's own clock. */
export function Countdown({ site }: { site: Site }): JSX.Element {
  const [now, setNow] = useState(new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 1000);
    return () => clearInterval(timer);
  }, []);
  const next = startOfTomorrow(site, now);
  return (
    <p class="countdown">
      New puzzles in <b role="timer">{formatClock(Math.ceil((next.getTime() - now.getTime()) / 1000))}</b>, on{" "}
      {next.toLocaleDateString("en-GB", { weekday: "long" })} at {next.toLocaleTimeString([], { timeStyle: "short" })}{" "}
      your time.
    </p>
  );
}
