import type { ComponentChildren, JSX } from "preact";
import { type Difficulty, describeMinutes, describeStars, MAX_STARS } from "../../core/contract/difficulty.ts";
import { moveFocus } from "./arrow-keys.ts";
import { Button } from "./buttons.tsx";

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
  type?: "text" | "number" | "date" | "datetime-local" | "password" | "search" | "range";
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

/** A row of buttons, of which one is chosen. */
export function Choices({
  label,
  value,
  onChange,
  choices,
}: FieldProps & { choices: readonly (readonly [string, string])[] }): JSX.Element {
  return (
    <fieldset class="choices" aria-label={label} onKeyDown={moveFocus}>
      {choices.map(([choice, text]) => (
        <Button key={choice} aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </Button>
      ))}
    </fieldset>
  );
}

/** Either may be missing, as the stars are on a site that version 0.2 published. */
export type DifficultyProps = Partial<Difficulty>;

/** "3 stars, about 12 minutes", or as much of that as is known. */
export function describeDifficulty({ stars, minutes }: DifficultyProps): string {
  const isRated = stars === null || (stars !== undefined && stars > 0);
  return [isRated && describeStars(stars), minutes && describeMinutes(minutes)].filter(Boolean).join(", ");
}

/** Stars and minutes, which a screen reader says in words. A grade or an entry can be spread into it. */
export function DifficultyBadge({ stars = 0, minutes }: DifficultyProps): JSX.Element | null {
  const label = describeDifficulty({ stars, minutes });
  if (!label) return null;
  return (
    <span class={`badge difficulty${stars === null ? " unfair" : ""}`} role="img" aria-label={label}>
      {stars === null && <span class="word">{describeStars(stars)}</span>}
      {stars !== null && stars > 0 && (
        <span class="stars">
          {"★".repeat(stars)}
          <span class="unearned">{"☆".repeat(MAX_STARS - stars)}</span>
        </span>
      )}
      {minutes ? <span>{Math.round(minutes) || "<1"} min</span> : null}
    </span>
  );
}
