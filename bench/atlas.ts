import { medianRun, mustAgree, type Row, runCommand } from "./measure.ts";

const BOX = "3906";

function runJson(line: string): ReturnType<typeof runCommand> {
  return runCommand([...line.split(" "), "--json"]);
}

export async function* askAtlas(): AsyncGenerator<Row> {
  const ranking = medianRun(5, () => runJson("atlas --top 10 --by mean-depth --up-to-symmetry"));
  yield {
    what: "ranking of 10,000 boxes, up to symmetry",
    ours: ranking.seconds,
    baseline: "the command's start",
    theirs: medianRun(5, () => runCommand(["--version"])).seconds,
    remark: ranking.peak,
  };

  const counted = runJson(`census --boxes ${BOX} --db :memory:`);
  const { depths, leaves } = JSON.parse(counted.stdout);
  const againstCensus = { baseline: "`census --boxes`", theirs: counted.seconds };
  const list = runJson(`atlas --boxes ${BOX} --list --db :memory:`);
  const listed: Record<string, number[]> = JSON.parse(list.stdout).listed;
  mustAgree(
    "the listed leaves",
    Object.values(listed).map(({ length }) => length),
    leaves.filter((count: number) => count > 0 && count < 2000),
  );
  yield { what: `list of box ${BOX}`, ours: list.seconds, ...againstCensus, remark: list.peak };

  for (const depth of [20, 80]) {
    const states = runJson(`atlas --boxes ${BOX} --depth ${depth}`);
    mustAgree(`depth ${depth}`, states.stdout.trim().split("\n").length, depths[depth]);
    yield {
      what: `states of box ${BOX} at depth ${depth}`,
      ours: states.seconds,
      ...againstCensus,
      remark: states.peak,
    };
  }
}
