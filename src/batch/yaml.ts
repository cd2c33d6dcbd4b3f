import { isMap, isPair, isScalar, parseDocument, visit } from "yaml";
import { InputError } from "../core/errors.ts";
import { families } from "../registry.ts";

function namesPuzzle(key: unknown): boolean {
  return families.some(({ generator }) =>
    generator.options.some(({ name, kind }) => kind === "puzzle" && name === key),
  );
}

/**
 * Reads YAML or JSON. Every value stays a text, so that a title such as 1984 or No is as it was typed. Only a puzzle
 * that is written out as JSON data keeps its numbers.
 */
export function parseYaml(text: string): unknown {
  const document = parseDocument(text, { logLevel: "silent" });
  const [error] = document.errors;
  const advice = "Check its indentation, and put a text that has a colon in quotes.";
  if (error) throw new InputError(`${error.message.split(/ at line \d+/)[0]}. ${advice}`, error.linePos?.[0].line);
  visit(document, (_, node, path) => {
    if (isScalar(node)) node.value = node.source;
    const key = isMap(node) && path.findLast(isPair)?.key;
    return isScalar(key) && namesPuzzle(key.value) ? visit.SKIP : undefined;
  });
  try {
    return document.toJS();
  } catch (cause) {
    throw new InputError(`${(cause as Error).message}. Put a text that starts with * in quotes.`);
  }
}
