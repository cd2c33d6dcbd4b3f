import { Readable } from "node:stream";
import { z } from "@hono/zod-openapi";
import { quoted } from "../../core/words.ts";
import type { Api } from "../api.ts";
import { TASK_OPTIONS, Task, type TaskKind, type TaskOptions } from "../tasks/shapes.ts";
import type { Tasks } from "../tasks/tasks.ts";

/** The routes whose body is a file, and whose options are therefore in the query. */
export const UPLOAD_PATHS: readonly string[] = ["/api/review/tasks/add", "/api/review/tasks/import"];
const FILE = { description: "Success", content: { "application/octet-stream": { schema: z.string() } } };

type Heading<Kind extends TaskKind> = (options: TaskOptions<Kind>) => Pick<Task, "title" | "subject">;

export function addTaskRoutes(api: Api, tasks: Tasks): void {
  function addStart<Kind extends TaskKind>(kind: Kind, summary: string, heading: string | Heading<Kind>): void {
    const [path, schema] = [`/api/review/tasks/${kind}` as const, TASK_OPTIONS[kind] as z.ZodObject];
    const isUpload = UPLOAD_PATHS.includes(path);
    const route = { summary, ...(isUpload ? { query: schema } : { body: schema }), gives: Task };
    api.add(`POST ${path}`, { ...route, status: 201, fails: [409] }, async ({ query, body, context }) => {
      // The whole file comes first, so that a broken upload starts nothing. Its pieces are neither joined nor read here.
      const pieces: Uint8Array[] = [];
      if (isUpload) for await (const piece of context.req.raw.body ?? []) pieces.push(piece);
      const options = (isUpload ? query : body) as TaskOptions<Kind>;
      return tasks.start(
        { kind, ...(typeof heading === "string" ? { title: heading } : heading(options)) },
        options,
        pieces,
      );
    });
  }
  addStart("add", "Verify, grade, check and store the puzzles of the body, which is text in UTF-8", "Adding puzzles");
  addStart("check", "Verify again what is undecided or damaged", ({ id }) => ({
    title: `Checking ${id ?? "the queue"}`,
    subject: id,
  }));
  addStart("fill", "Give each free day a puzzle", "Filling the calendar");
  addStart("week", "Set the week by which the calendar is filled", "Saving the week");
  addStart("round", "Reserve a round, and make the puzzles that it lacks", ({ reserve }) => ({
    title: `Making the round ${quoted(reserve)}`,
  }));
  addStart("swap", "Replace a puzzle of a round by a like one", ({ round }) => ({
    title: `Swapping a puzzle of ${quoted(round)}`,
    subject: round,
  }));
  addStart("print", "Print one of a round's papers as a PDF", ({ round, paper }) => ({
    title: `Printing the ${paper} of ${quoted(round)}`,
    subject: round,
  }));
  addStart("calibrate", "Compare the recorded solve times with the model, and fit them", "Calibrating");
  addStart("upgrade", "Grade again the entries whose grades are outdated", "Grading again");
  addStart("export", "Write the whole catalog as JSON Lines", "Exporting");
  addStart("import", "Verify and add the export that is the body, all or none", "Importing");

  const gives = z.object({ tasks: z.array(Task) });
  api.add("GET /api/review/tasks", { summary: "The tasks since the server started", gives }, async () => ({
    tasks: tasks.list(),
  }));
  api.add(
    "GET /api/review/tasks/:id/file",
    { summary: "The file that a task has made", responses: { 200: FILE } },
    async ({ params, context }) => {
      const stream = Readable.toWeb(Readable.from(tasks.readFile(params.id))) as ReadableStream;
      return context.body(stream, 200, { "Content-Type": "application/octet-stream" });
    },
  );
  api.add(
    "DELETE /api/review/tasks/:id",
    { summary: "Stop a running task, or forget one that has ended", gives },
    async ({ params }) => {
      await tasks.remove(params.id);
      return { tasks: tasks.list() };
    },
  );
}
