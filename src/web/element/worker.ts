import { findHint } from "../work/hint.ts";
import { serveTasks } from "../work/serve.ts";

serveTasks({ hint: findHint });
