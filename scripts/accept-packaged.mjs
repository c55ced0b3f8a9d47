#!/usr/bin/env node
// Tries a packaged app as its user would: see docs/packaging.md. Runs on Node 20.
import { join } from "node:path";
import { handOver } from "./setup/hand-over.mjs";
import { installIfStale } from "./setup/install.mjs";
import { projectNode, root } from "./setup/locations.mjs";

installIfStale();
handOver(projectNode, [join(root, "scripts", "accept", "main.ts"), ...process.argv.slice(2)]);
