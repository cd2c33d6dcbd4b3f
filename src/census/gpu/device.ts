import { InputError } from "../../core/errors.ts";

/** The limits that the engine keeps to. */
export interface Limits {
  /** The most bytes in one buffer. */
  readonly binding: number;
  /** The most workgroups in one dispatch. */
  readonly groups: number;
  /** The most bytes in all buffers together. */
  readonly memory: number;
  /** The most work in one submission, as rows searched for one depth. */
  readonly submission: number;
  /** The most seconds for which a device that has work may finish no submission. After that it counts as lost. */
  readonly silence: number;
}

/**
 * WebGPU does not tell how much memory a card has, so the engine takes what a card of 4 GB can spare. A submission
 * moves a few gigabytes at worst, which even an integrated GPU does within a desktop watchdog's two seconds.
 */
export const DEFAULT_LIMITS: Limits = {
  binding: 2 ** 30,
  groups: 65_535,
  memory: 3 * 2 ** 30,
  submission: 2 ** 23,
  silence: 60,
};

export interface AdapterInfo {
  /** Words that follow "Jobs run on". */
  readonly name: string;
  readonly isSoftware: boolean;
}

export interface Gpu {
  readonly device: GPUDevice;
  readonly limits: Limits;
  /** Called whenever the device has finished a submission. */
  readonly onProgress?: () => void;
}

/** The package is optional, so its name is kept from the bundler and the type checker. */
const PACKAGE = "webgpu";
export const ADD_PACKAGE = "`npm install webgpu@0.6`";

/** Held so that it is not garbage-collected, which would make Dawn free its devices. */
let dawn: GPU | undefined;

async function loadDawn(): Promise<GPU> {
  try {
    return (await import(PACKAGE)).create([]);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === "ERR_MODULE_NOT_FOUND"
        ? `the GPU engine needs the package webgpu. Add it with ${ADD_PACKAGE}, or use ‹engine› cpu.`
        : `the package webgpu does not load here (${message.split("\n")[0]}). On Linux it needs glibc 2.34 or later.`,
    );
  }
}

/** Throws an `InputError` that says what is missing. */
export async function findAdapter(): Promise<GPUAdapter> {
  dawn ??= await loadDawn();
  const adapter = await dawn.requestAdapter({ powerPreference: "high-performance" });
  if (adapter) return adapter;
  throw new InputError(
    "there is no GPU that WebGPU can use. Install a Vulkan, Metal or Direct3D 12 driver, or use ‹engine› cpu.",
  );
}

export function describeAdapter({ info }: GPUAdapter): AdapterInfo {
  const { vendor, architecture, device: model, description, isFallbackAdapter } = info;
  const isSoftware =
    isFallbackAdapter ||
    /swiftshader|llvmpipe|lavapipe|software|basic.render/i.test([architecture, model, description].join());
  return { name: `the ${isSoftware ? "software adapter" : "GPU"} ${model || description || vendor}`, isSoftware };
}

/** Of WebGPU's default limits, only the sizes of buffers are raised, and only as far as `wanted.binding`. */
export async function openDevice(adapter: GPUAdapter, wanted: Limits): Promise<Gpu> {
  const binding = Math.min(wanted.binding, adapter.limits.maxStorageBufferBindingSize, adapter.limits.maxBufferSize);
  const requiredLimits = { maxStorageBufferBindingSize: binding, maxBufferSize: binding };
  return { device: await adapter.requestDevice({ requiredLimits }), limits: { ...wanted, binding } };
}
