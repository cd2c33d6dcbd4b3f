import { serveTasks } from "../work/serve.ts";
import { ATLAS_TASKS } from "./tasks.ts";

serveTasks(ATLAS_TASKS);
