import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Game } from "../state/records/game.ts";

export const TRIAL_HELP = "To test an idea, start a trial and play on. Then keep it or drop it, in one step.";
export const TRIAL_KEYS = "T starts a trial, K keeps it, and D drops it.";

/** What a key does to a game's trials, if anything. */
export function findTrialCommand(game: Game, key: string): (() => void) | undefined {
  if (key === "t") return () => game.beginTrial();
  if (key === "k") return () => game.keepTrial();
  return key === "d" ? () => game.dropTrial() : undefined;
}

/**
 * The buttons that start and end trials. In a trial they also take the place of `children`, so that the other tools stay
 * where they are.
 */
export function TrialButtons({ game, children }: { game: Game; children: ComponentChildren }): JSX.Element {
  const { trials, isWon } = game.position;
  const isOpen = trials.length > 0;
  // This one button both starts the first trial and drops any, so that it is always there to hold the focus.
  const lasting = useRef<HTMLButtonElement>(null);
  const keep = (): void => {
    if (trials.length === 1) lasting.current?.focus({ preventScroll: true });
    game.keepTrial();
  };
  return (
    <>
      {isOpen ? (
        <>
          <button type="button" class="trying" aria-label="Trial inside this one" onClick={() => game.beginTrial()}>
            + Trial
          </button>
          <button type="button" class="trying" onClick={keep}>
            Keep
          </button>
        </>
      ) : (
        children
      )}
      <button
        key="lasting"
        type="button"
        ref={lasting}
        class={isOpen ? "trying" : "double"}
        disabled={isWon}
        onClick={() => (isOpen ? game.dropTrial() : game.beginTrial())}
      >
        {isOpen ? "Drop" : "Start a trial"}
      </button>
    </>
  );
}
