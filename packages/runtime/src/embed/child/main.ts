import { serveProgram } from "./serve.ts";

serveProgram();
