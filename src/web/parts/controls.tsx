import type { ComponentChildren, JSX } from "preact";
import { describeMinutes, describeStars, MAX_STARS } from "../../core/difficulty.ts";

export function Switch({
  on,
  onChange,
  children,
}: {
  on: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} /> {children}
    </label>
  );
}

interface FieldProps {
  readonly label: string;
  readonly value: string | number;
  readonly onChange: (value: string) => void;
  readonly help?: string;
}

export function Field({
  label,
  value,
  onChange,
  help,
  type = "text",
  ...rest
}: FieldProps & {
  type?: "text" | "number" | "date" | "password" | "search" | "range";
  min?: number;
  max?: number;
  maxLength?: number;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...rest}
        type={type as "text"}
        value={value}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {help && <small>{help}</small>}
    </label>
  );
}

/** Each choice is a value and its label. */
export function Select({
  label,
  value,
  onChange,
  help,
  choices,
}: FieldProps & { choices: readonly (readonly [string | number, string])[] }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
      {help && <small>{help}</small>}
    </label>
  );
}

/** A row of buttons of which one is down. */
export function Choices({
  label,
  value,
  onChange,
  choices,
}: FieldProps & { choices: readonly (readonly [string, string])[] }): JSX.Element {
  return (
    <fieldset class="choices" aria-label={label}>
      {choices.map(([choice, text]) => (
        <button key={choice} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function LevelBadge({ level }: { level: string }): JSX.Element {
  return <span class={`badge ${level}`}>{level}</span>;
}

/** Any of these may be missing: what an earlier version stored has no stars, and its grades have no minutes. */
export interface DifficultyProps {
  readonly stars?: number | null;
  readonly minutes?: number;
  /** Shown only in place of missing stars. */
  readonly level?: string;
}

/** Stars and minutes, which a screen reader says as "3 stars, about 12 minutes". A grade can be spread into it. */
export function DifficultyBadge({ stars, minutes, level }: DifficultyProps): JSX.Element | null {
  const isRated = stars === null || (typeof stars === "number" && stars >= 1 && stars <= MAX_STARS);
  const isTimed = typeof minutes === "number" && minutes > 0;
  const words = [isRated ? describeStars(stars) : level, isTimed && describeMinutes(minutes)].filter(Boolean);
  if (words.length === 0) return null;
  return (
    <span class={`badge difficulty${stars === null ? " unfair" : ""}`} role="img" aria-label={words.join(", ")}>
      {isRated && stars !== null ? (
        <span class="stars">
          {"★".repeat(stars)}
          <span class="unearned">{"☆".repeat(MAX_STARS - stars)}</span>
        </span>
      ) : (
        (isRated || level) && <span class="word">{words[0]}</span>
      )}
      {isTimed && <span>{Math.round(minutes) || "<1"} min</span>}
    </span>
  );
}
