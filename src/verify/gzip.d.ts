/** A file's bytes, gzipped and in base64. tsdown.config.ts makes these modules. */
declare module "*?gzip" {
  const base64: string;
  export default base64;
}
