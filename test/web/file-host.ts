import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";

/**
 * A host that knows only files, with the site under a sub-path. Like many, it redirects index.html to the folder, and
 * like GitHub Pages it lacks all that starts with an underscore or a dot. Set its `intercept` to answer every request in another way.
 */
export async function hostFiles(folder) {
  const server = createServer(async (request, response) => {
    host.requests.push(request.url);
    if (host.intercept) return host.intercept(request, response);
    const path = /^\/my\/grid\/(.*)/.exec(request.url)?.[1] ?? "none";
    if (path === "index.html") return response.writeHead(308, { Location: "/my/grid/" }).end();
    const file = path.replace(/(^|\/)$/, "$1index.html");
    const data = /(^|\/)[_.]/.test(file) ? undefined : await readFile(join(folder, file)).catch(() => undefined);
    const type = getMimeType(file) ?? "application/octet-stream";
    response.writeHead(data ? 200 : 404, { "Content-Type": type }).end(data);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}/my/grid/`,
    requests: [],
    intercept: undefined,
    /** Ends the requests that were left hanging, which a browser makes later ones wait for. */
    dropConnections: () => server.closeAllConnections(),
    stop: () => void server.close().closeAllConnections(),
  };
  return host;
}
