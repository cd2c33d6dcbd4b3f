import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Calibration } from "./calibrate.ts";
import type { Estimate } from "./intervals.ts";

function describeEstimate({ value, low, high }: Estimate, unit = ""): string {
  return `${value.toFixed(2)}${unit} (95%: ${low.toFixed(2)} to ${high.toFixed(2)})`;
}

export function describeCalibration({
  family,
  times,
  puzzles,
  correlation,
  error,
  fit,
  declined,
}: Calibration): string {
  const lines = [
    correlation && `Rank correlation with the model: ${describeEstimate(correlation)}`,
    error && `The model's mean error: ${describeEstimate(error, " min")}`,
    fit && `Fit: minutes = ${describeEstimate(fit.scale)} × model ^ ${describeEstimate(fit.power)}`,
    fit && `The fit's mean error, on puzzles left out of it: ${describeEstimate(fit.error, " min")}`,
    declined && `No fit: ${declined}.`,
  ];
  const heading = `${familyNamed(family).title}: ${counted(times, "solve time")}; ${counted(puzzles, "puzzle has", "puzzles have")} enough`;
  return [heading, ...lines.filter(Boolean)].join("\n  ");
}
