import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createConnection, createServer } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { Redis } from "ioredis";
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { NoticeBoard, PREFIX, queueName } from "../src/jobs/notice-board.ts";
import { connect } from "../src/jobs/redis.ts";
import { VERSION } from "../src/jobs/version.ts";
import { call } from "./call.ts";
import { scratch, start } from "./command.ts";
import { hasOpenSsl, redisServer } from "./programs.ts";
import { someJobsStored } from "./stored-jobs.ts";

const PASSWORD = "hunter2secret";
const REQUEST = ["census", "--colors", "23567", "--json", "--list-below", "30"];
const SMALL_REQUEST = ["census", "--colors", "0347", "--json"];
const program = redisServer();
const until = (check) => vi.waitFor(check, { timeout: 120_000, interval: 10 });

/** A server on a port of loopback that the system says is free. */
async function listening() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

describe.runIf(program)("against a real Redis", () => {
  const children = [];
  let [whole, port, url] = ["", 0, ""];

  async function startRedis() {
    const child = spawn(program, [
      "--port",
      `${port}`,
      "--bind",
      "127.0.0.1",
      "--requirepass",
      PASSWORD,
      "--save",
      "",
      "--dir",
      scratch,
    ]);
    children.push(child);
    let log = "";
    child.stdout.on("data", (chunk) => (log += chunk));
    await until(() => expect(log).toContain("Ready to accept"));
  }

  function launch(args) {
    const started = start([...args, "--redis", url]);
    children.push(started.child);
    return started;
  }

  const worker = () => launch(["worker", "--threads", "1", "--engine", "cpu"]);

  async function withRedis(act) {
    const redis = new Redis(url, { enableReadyCheck: false });
    return act(redis).finally(() => redis.disconnect());
  }

  /** Waits until some jobs are done and another is in hand. */
  const underWay = () =>
    withRedis((redis) =>
      until(async () => {
        const key = `${PREFIX}:${queueName(VERSION)}`;
        expect([Number(await redis.get(`${key}:id`)) > 8, await redis.llen(`${key}:active`)]).toEqual([true, 1]);
      }),
    );

  async function expectWhole({ ended }) {
    const { status, stdout, stderr } = await ended;
    expect([status, stdout === whole, stderr.includes(PASSWORD)]).toEqual([0, true, false]);
    return stderr;
  }

  beforeAll(async () => {
    whole = (await call([...REQUEST, "--db", ":memory:"])).stdout;
  });

  beforeEach(async () => {
    const free = await listening();
    port = free.address().port;
    url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
    await once(free.close(), "close");
    await startRedis();
  });

  afterEach(() => {
    for (const child of children.splice(0)) child.kill("SIGKILL");
  });

  test("a worker that is killed in mid-job loses nothing", async () => {
    const [first, coordinator] = [worker(), launch([...REQUEST, "--db", "worker.db"])];
    await underWay();
    first.child.kill("SIGKILL");
    worker();
    await expectWhole(coordinator);
  });

  test("a coordinator that is killed resumes", async () => {
    worker();
    const first = launch([...REQUEST, "--db", "coordinator.db"]);
    await someJobsStored("coordinator.db");
    first.child.kill("SIGKILL");
    await first.ended;
    expect(await expectWhole(launch([...REQUEST, "--db", "coordinator.db"]))).toMatch(/Resuming: \d+ of 81/);
  });

  test("a Redis that restarts empty is filled again", async () => {
    const [serving, coordinator] = [worker(), launch([...REQUEST, "--db", "redis.db"])];
    await underWay();
    children[0].kill("SIGKILL");
    await until(() => expect(coordinator.output.stderr).toContain("Lost Redis"));
    await startRedis();
    expect(await expectWhole(coordinator)).toContain("Lost Redis");
    serving.child.kill("SIGTERM");
    expect(await serving.ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining(PASSWORD) });
  });

  test("generate gives the same puzzles, and a worker of another version is refused by name", async () => {
    await withRedis((redis) =>
      new NoticeBoard(redis, { role: "worker", name: "attic/7", version: "0.0.1", slots: 9 }).members(),
    );
    worker();
    for (const request of ["marupeke --draft *.../..../..#./...* --count 20", "wang --size 4 --count 4"]) {
      const args = `generate ${request} --seed 1 --json`.split(" ");
      const { stdout, stderr } = await launch(args).ended;
      expect(stdout).toBe((await call(args)).stdout);
      expect(stdout).not.toBe("");
      if (args[1] === "marupeke") expect(stderr).toContain("attic/7 is refused: it is version 0.0.1");
    }
  });

  test("a job that no worker can do ends the run, and is done once an abler worker joins", async () => {
    launch(["worker", "--engine", "cpu", "--memory", "100M"]);
    expect(await launch([...SMALL_REQUEST, "--db", ":memory:"]).ended).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/the worker .* could not do a job: .*memory/),
    });
    const again = launch([...SMALL_REQUEST, "--db", ":memory:"]);
    await until(() => expect(again.output.stderr).toContain("has declined a job"));
    worker();
    expect(await again.ended).toMatchObject({
      status: 0,
      stdout: (await call([...SMALL_REQUEST, "--db", ":memory:"])).stdout,
    });
  });

  /** Ways in which a server refuses the queue: the command that starts one, that which ends it, and the cause to be named. */
  const REFUSALS = {
    "is read-only": [() => `replicaof 127.0.0.1 ${port}`, "replicaof no one", /read-only replica/],
    "is out of memory": [() => "config set maxmemory 1", "config set maxmemory 0", /out of memory/],
    "forbids INFO": [() => "acl setuser default -info", "acl setuser default +info", /'info'.*needs the rights/],
    "forbids scripts": [
      () => "acl setuser default -@scripting",
      "acl setuser default +@all",
      /'eval.*needs the rights/,
    ],
    "may drop keys": [
      () => "config set maxmemory-policy allkeys-lru",
      "config set maxmemory-policy noeviction",
      /noeviction/,
    ],
  };
  const send = (line) => withRedis((redis) => redis.call(...line.split(" ")));

  test("a server that cannot hold the queue is refused at the start, with what it lacks", async () => {
    for (const [begin, end, cause] of Object.values(REFUSALS)) {
      await send(begin());
      await expect(connect(url)).rejects.toThrow(cause);
      if (begin().includes("info"))
        expect(await worker().ended).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
      await send(end);
    }
  });

  test("a server that refuses for a while is waited for, by a user with only the documented rights", async () => {
    await send(`acl setuser queue on >${PASSWORD} ~${PREFIX}:* +@all -@admin`);
    const asUser = (args) => {
      const started = start([...args, "--redis", url.replace("//:", "//queue:")]);
      children.push(started.child);
      return started;
    };
    const serving = asUser(["worker", "--threads", "1", "--engine", "cpu"]);
    const coordinator = asUser([...REQUEST, "--db", ":memory:"]);
    await underWay();
    for (const [begin, end, cause] of [REFUSALS["is out of memory"], REFUSALS["is read-only"]]) {
      await send(begin());
      for (const { output } of [serving, coordinator]) await until(() => expect(output.stderr).toMatch(cause));
      await send(end);
    }
    await expectWhole(coordinator);

    // A worker that is refused asks again only at each heartbeat, and still stops when it is told to.
    await send("config resetstat");
    await send("acl setuser queue -@scripting");
    const countCalls = async (command) => {
      const [, done = 0, refused = 0] =
        new RegExp(`_${command}:calls=(\\d+).*rejected_calls=(\\d+)`).exec(await send("info commandstats")) ?? [];
      return Number(done) + Number(refused);
    };
    await until(async () => expect(await countCalls("eval")).toBeGreaterThan(1));
    expect(await countCalls("evalsha")).toBeLessThan(20);
    serving.child.kill("SIGTERM");
    expect(await serving.ended).toMatchObject({ status: 0 });
  });

  test("of two workers with one host name and process id, only the one that declined a job counts as having done so", () =>
    withRedis(async (redis) => {
      const [first, second] = [0, 1].map(
        () => new NoticeBoard(redis, { role: "worker", name: "box/1", version: VERSION, slots: 1 }),
      );
      await first.members();
      await first.decline("job", "too little memory");
      expect((await second.findDeclines("job", await second.members())).sort()).toEqual([null, "too little memory"]);
    }));

  test("a connection that goes silent is noticed and made again", async () => {
    const links = [];
    const proxy = await listening();
    proxy.on("connection", (near) => {
      const far = createConnection(port, "127.0.0.1");
      for (const socket of [near, far]) socket.on("error", () => {});
      links.push([near, far]);
      near.pipe(far).pipe(near);
    });
    const coordinator = start([
      ...SMALL_REQUEST,
      "--db",
      ":memory:",
      "--redis",
      url.replace(/\d+$/, proxy.address().port),
    ]);
    children.push(coordinator.child);
    await until(() => expect(coordinator.output.stderr).toContain("Waiting for a worker"));
    for (const socket of links.flat()) socket.unpipe();
    worker();
    const { status, stdout, stderr } = await coordinator.ended;
    for (const socket of links.flat()) socket.destroy();
    proxy.close();
    expect({ status, stdout }).toEqual({
      status: 0,
      stdout: (await call([...SMALL_REQUEST, "--db", ":memory:"])).stdout,
    });
    expect(stderr).toContain("Lost Redis");
  });

  test.runIf(hasOpenSsl())(
    "TLS sends the server's name, and a certificate that is not trusted is named as the cause",
    async () => {
      const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(scratch, name));
      const selfSigned = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";
      execFileSync("openssl", [...selfSigned.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
      const names = [];
      const SNICallback = (name, done) => names.push(name) && done(null);
      const server = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert), SNICallback }).listen(
        0,
        "localhost",
      );
      await once(server, "listening");
      await expect(connect(`rediss://localhost:${server.address().port}`)).rejects.toThrow(
        /certificate .* not trusted: self-signed/,
      );
      server.close();
      expect(names).toContain("localhost");
    },
  );

  test("a wrong password, a silent or absent server and a bad URL each get one clear error, without the password", async () => {
    const silent = await listening();
    const closed = await listening();
    const closedPort = closed.address().port;
    await once(closed.close(), "close");
    const cases = [
      [["--redis", `redis://:${PASSWORD}x@127.0.0.1:${port}`], /another password/],
      [["--redis", `redis://:${PASSWORD}@127.0.0.1:${silent.address().port}`], /does not answer/],
      [["--redis", `redis://:${PASSWORD}@127.0.0.1:${closedPort}`], /ECONNREFUSED/],
      [["--redis", `:${PASSWORD}@127.0.0.1`], /must be a URL/],
      [["--redis", `redis://:${PASSWORD}%ff@127.0.0.1:${port}`], /must be a URL/],
      [[`--redsi=${url}`], /unknown option/],
    ];
    const runs = await Promise.all(cases.map(([flags]) => start([...REQUEST, "--db", ":memory:", ...flags]).ended));
    for (const [k, { status, stderr }] of runs.entries()) {
      expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(cases[k][1]) });
      expect(stderr).not.toContain(PASSWORD);
    }
    silent.close();
  });
});
