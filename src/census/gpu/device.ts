import { InputError } from "../../core/errors.ts";

/** The limits that the engine keeps to. */
export interface Limits {
  /** The most bytes in one buffer. */
  readonly binding: number;
  /** The most workgroups along one side of a dispatch. */
  readonly groups: number;
}

export interface Gpu {
  readonly device: GPUDevice;
  readonly name: string;
  readonly isSoftware: boolean;
  readonly limits: Limits;
  /** Held so that it is not garbage-collected, which would make Dawn free the device. */
  readonly instance: GPU;
}

/** The package is optional, so its name is kept from the bundler and the type checker. */
const PACKAGE = "webgpu";

async function loadDawn(): Promise<GPU> {
  try {
    return (await import(PACKAGE)).create([]);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ERR_MODULE_NOT_FOUND";
    const cause = isMissing
      ? "is not installed. Run npm install webgpu"
      : `does not load here (${(error as Error).message.split("\n")[0]}). Mend that`;
    throw new InputError(`the GPU engine needs the optional package webgpu, which ${cause}, or use ‹engine› cpu.`);
  }
}

/** Throws an `InputError` that says what is missing. */
export async function openGpu(): Promise<Gpu> {
  const instance = await loadDawn();
  const adapter = await instance.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter)
    throw new InputError(
      "there is no GPU that WebGPU can use. Install a Vulkan, Metal or Direct3D 12 driver, or use ‹engine› cpu.",
    );
  const { vendor, architecture, device: model, description, isFallbackAdapter } = adapter.info;
  const { maxStorageBufferBindingSize, maxBufferSize, maxComputeWorkgroupsPerDimension } = adapter.limits;
  return {
    device: await adapter.requestDevice({ requiredLimits: { maxStorageBufferBindingSize, maxBufferSize } }),
    name: model || description || vendor,
    isSoftware:
      isFallbackAdapter ||
      /swiftshader|llvmpipe|lavapipe|software|basic.render/i.test([architecture, model, description].join()),
    limits: { binding: Math.min(maxStorageBufferBindingSize, maxBufferSize), groups: maxComputeWorkgroupsPerDimension },
    instance,
  };
}
