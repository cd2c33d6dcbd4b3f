/** The rows of one workgroup. A row is a state of the part, and rows are in the order of the CPU's ranks. */
export const TILE = 256;
const THREADS = 256;

/** A compute shader, without the declarations that are generated from its fields. It defines `main(tile, thread)`. */
export interface Shader<Buffer extends string = string, Argument extends string = string> {
  /** The WGSL type of each buffer that it only reads. */
  readonly reads: Readonly<Partial<Record<Buffer, string>>>;
  readonly writes: Readonly<Partial<Record<Buffer, string>>>;
  /** The numbers that each dispatch is given, as the u32 fields of `args`. */
  readonly args: readonly Argument[];
  /** The work of one of its workgroups, where a tile's search for one depth is 1. */
  readonly weight: number;
  readonly code: string;
}

/** Infers the names of a shader's buffers and arguments, so that a dispatch that lacks one does not compile. */
export function defineShader<Read extends string, Written extends string, const Argument extends string>(shader: {
  reads: Record<Read, string>;
  writes: Record<Written, string>;
  args: readonly Argument[];
  weight: number;
  code: string;
}): Shader<Read | Written, Argument> {
  return shader as Shader<Read | Written, Argument>;
}

export function listBuffers({ reads, writes }: Shader): string[] {
  return Object.keys({ ...reads, ...writes });
}

/** Binding 0 holds the arguments, and the buffers follow. `tile` counts workgroups across all of a run's dispatches. */
export function writeWgsl(shader: Shader): string {
  const declarations = listBuffers(shader).map((name, k) => {
    const access = name in shader.writes ? "read_write" : "read";
    return `@group(0) @binding(${k + 1}) var<storage, ${access}> ${name}: ${shader.writes[name] ?? shader.reads[name]};`;
  });
  return /* wgsl */ `
const TILE = ${TILE}u;
const THREADS = ${THREADS}u;
struct Args { firstTile: u32, ${shader.args.map((name) => `${name}: u32`).join(", ")} }
@group(0) @binding(0) var<uniform> args: Args;
${declarations.join("\n")}
${shader.code}
@compute @workgroup_size(THREADS)
fn enter(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  main(args.firstTile + group.x, thread);
}`;
}
