import type { ESTree, Plugin } from "vite";

// A family is one object, so a bundler keeps all of it wherever a part is used. These plugins cut from each script the
// parts that it never runs.

const FAMILY = /src\/families\/\w+\/family\.ts$/;
const NOTATION = /src\/families\/\w+\/notation\/notation\.ts$/;
/** Ends the id of a module's second, smaller copy. */
const PLAYABLE = "?playable";

/** Leaves only some members in the object literals that a module's top-level constants hold. */
function keepMembers(isModule: (id: string) => boolean, constant: RegExp, members: readonly string[]): Plugin {
  const findObject = (node: ESTree.Expression | null): ESTree.ObjectExpression | undefined =>
    node?.type === "TSSatisfiesExpression"
      ? findObject(node.expression)
      : node?.type === "ObjectExpression"
        ? node
        : undefined;
  return {
    name: "keep-members",
    enforce: "pre",
    transform(code, id) {
      if (!isModule(id)) return undefined;
      const objects = this.parse(code, { lang: "ts" })
        .body.map((node) => (node.type === "ExportNamedDeclaration" ? node.declaration : node))
        .flatMap((node) => (node?.type === "VariableDeclaration" ? node.declarations : []))
        .flatMap(
          ({ id: name, init }) => (name.type === "Identifier" && constant.test(name.name) && findObject(init)) || [],
        );
      return objects.reduceRight((text, { start, end, properties }) => {
        const kept = properties.filter((one) => "key" in one && "name" in one.key && members.includes(one.key.name));
        return `${text.slice(0, start)}{${kept.map((one) => code.slice(one.start, one.end))}}${text.slice(end)}`;
      }, code);
    },
  };
}

/** A page leaves hints, generating and repairs to its worker, which is bundled apart. It needs only their options. */
export const withoutSearches: Plugin = {
  name: "without-searches",
  enforce: "pre",
  load(id) {
    if (/families\/\w+\/generate\/generate\.ts$/.test(id))
      return 'import { OPTIONS } from "./request.ts"; export const generator = { options: OPTIONS };';
    if (/families\/\w+\/\w+\/repair\.ts$/.test(id)) return "export const [repair, REPAIR_OPTIONS] = [];";
    if (/families\/\w+\/explain\/hint\.ts$/.test(id)) return "export const hint = undefined;";
    return undefined;
  },
};

/** Gives web/families/playable.ts copies of the families that have only the members of its type `Playable`. */
export const playableCopies: Plugin[] = [
  {
    name: "playable-copies",
    enforce: "pre",
    async resolveId(source, importer = "") {
      if (!importer.endsWith("web/families/playable.ts") && !importer.endsWith(PLAYABLE)) return undefined;
      const found = await this.resolve(source, importer.replace(PLAYABLE, ""));
      return found && (FAMILY.test(found.id) || NOTATION.test(found.id))
        ? { ...found, id: found.id + PLAYABLE }
        : found;
    },
  },
  keepMembers((id) => id.endsWith(`/family.ts${PLAYABLE}`), /^[a-z]/, ["name", "title", "rules", "notation", "play"]),
  keepMembers((id) => id.endsWith(`/notation.ts${PLAYABLE}`), /^notation$/, ["claims", "fromJson"]),
];

/** Leaves only these members in every family. */
export function keepOfFamilies(members: readonly string[]): Plugin {
  return keepMembers((id) => FAMILY.test(id), /^[a-z]/, members);
}

/** Leaves only these families in the tables that list them all. */
export function keepFamilies(names: readonly string[]): Plugin {
  const isTable = (id: string): boolean => /src\/(registry|web\/families\/\w+)\.ts$/.test(id);
  return keepMembers(isTable, /^(BUILT_IN|BY_NAME|PLAYABLE)$/, names);
}
