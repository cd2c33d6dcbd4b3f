import { afterAll, expect, test, vi } from "vitest";
import { Catalog } from "../catalog/index.ts";
import { makeAppFiles } from "../site/app-files.ts";
import { createApp } from "./app.ts";
import { identifyClient } from "./client.ts";
import { Examiner } from "./examiner.ts";
import { SubmissionReader } from "./submission-reader.ts";
import { Tasks } from "./tasks/tasks.ts";

const TOKEN = "a token for tests";
const onFault = (error) => expect.unreachable(error);
const catalog = new Catalog(":memory:");
const intake = {
  reader: new SubmissionReader(),
  examiner: new Examiner(catalog, { threads: 1, seconds: 60, onFault }),
  tasks: new Tasks(catalog, { threads: 1, timeout: 60, onFault }),
};
const files = makeAppFiles({ title: "<Morning>" });
const app = createApp(catalog, intake, { token: TOKEN, rate: 1000, behindProxy: true, files, onFault });
afterAll(async () => {
  await Promise.all([intake.reader.close(), intake.examiner.close()]);
  await catalog.close();
});

/** A route's status and JSON. No port is opened. */
async function ask(route, body, { headers = { Authorization: `Bearer ${TOKEN}` }, ...init } = {}) {
  const posted = body && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
  const response = await app.request(`/api/${route}`, {
    ...posted,
    ...init,
    headers: { "X-Forwarded-For": "192.0.2.1", ...headers },
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

test("the page bears the setter's title as text", async () => {
  expect(await (await app.request("/")).text()).toContain("<title>&#60;Morning&#62;</title>");
});

test("a submission is verified, waits for review, and is not public", async () => {
  const { id, receipt } = (await ask("submissions", { puzzle: "X#.O/..../X.O./...O" })).body;
  await vi.waitUntil(async () => (await ask(`submissions/${receipt}`)).body.status === "verified", 60_000);
  expect((await ask("review/queue")).body.entries).toMatchObject([{ id, private: true }]);
  expect((await ask(`review/puzzles/${id}/accept`, { by: "Ann" })).body.status).toBe("accepted");
  expect((await ask(`puzzles/${id}`)).status).toBe(404);
  for (const route of ["review/puzzles", "review/set"]) {
    expect((await ask(`${route}?avoids=pink,mimic`)).body.entries).toMatchObject([{ id }]);
    expect((await ask(`${route}?uses=pink`)).body.entries).toEqual([]);
    expect(await ask(`${route}?avoids=luck`)).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining("luck") },
    });
  }
});

test.each([
  ["192.0.2.1:5000", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  [" [2001:db8::1]:5000", "2001:db8::2"],
  ["2001:0db8:0:0:9::", "2001:db8::2"],
])("%s is the same client as %s", (one, other) => {
  expect(identifyClient(one)).toEqual(identifyClient(other) ?? "an address");
  expect(identifyClient(one)).not.toBe(identifyClient("2001:db8:0:1::"));
});

test("every review route in the OpenAPI document needs the token", async () => {
  const { paths } = (await ask("openapi.json")).body;
  const guarded = Object.entries(paths).filter(([path]) => path.startsWith("/api/review/"));
  expect(guarded.length).toBeGreaterThan(8);
  for (const [path, methods] of guarded) {
    const route = path.slice(5).replace(/\{\w+\}/, "x");
    for (const method of Object.keys(methods))
      for (const headers of [{}, { Authorization: "Bearer wrong" }])
        expect((await ask(route, undefined, { method: method.toUpperCase(), headers })).status).toBe(401);
  }
});

test.each([
  ["{", 400, /malformed/],
  ["[]", 400, /must be JSON like/],
  [{ puzzle: { family: "wang", width: 1, height: 1, pieces: [], rotation: true } }, 400, /rotations/],
  [{ puzzle: "Tunnel", author: 5 }, 400, /author/],
  [{ puzzle: "Tunnel", consent: false }, 400, /consent/],
  [{ puzzle: { family: "marupeke", rows: Array(65).fill(".") } }, 413, /64/],
  ["[".repeat(40), 413, /nested/],
  [{ puzzle: "Tunnel", author: "a".repeat(2 ** 20) }, 413, /1 MB/],
])("bad submission %# is refused with its cause", async (body, status, says) => {
  const answer = await ask("submissions", body);
  expect([answer.status, answer.body.error]).toEqual([status, expect.stringMatching(says)]);
  expect([answer.headers.get("x-content-type-options"), answer.headers.get("content-security-policy")]).toEqual([
    "nosniff",
    expect.stringMatching(/default-src 'self'/),
  ]);
});
