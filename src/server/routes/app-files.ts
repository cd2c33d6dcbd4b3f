import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { hashFile } from "../../site/app-files.ts";
import { type Api, notFound } from "../api.ts";

/** Serves the web app's files. Each has an ETag, so a browser that holds it is answered with 304. */
export function addAppFileRoutes(app: Api, contents: ReadonlyMap<string, Uint8Array>): void {
  const files = new Map([...contents].map(([name, data]) => [name, { data, tag: `"${hashFile(data)}"` }]));
  app.get("*", etag(), (context) => {
    const name = context.req.path.slice(1) || "index.html";
    const file = files.get(name);
    if (!file) throw notFound();
    // An asset's name holds its hash.
    if (name.startsWith("assets/")) context.header("Cache-Control", "public, max-age=31536000, immutable");
    const headers = { "Content-Type": getMimeType(name) ?? "application/octet-stream", ETag: file.tag };
    return context.body(new Uint8Array(file.data), 200, headers);
  });
}
