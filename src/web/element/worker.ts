import { findHint } from "../work/search.ts";
import { serveTasks } from "../work/serve.ts";

serveTasks({ hint: findHint });
