#!/usr/bin/env node
if (Number.parseInt(process.versions.node, 10) >= 24) {
  const cli = new URL("../dist/cli.js", import.meta.url);
  await import(cli.href).catch((error) => {
    if (error.url !== cli.href) throw error;
    console.error(
      'Tiller is not built yet. Run "npm run build" in its checkout. From a git URL, install it without --ignore-scripts.',
    );
    process.exit(2);
  });
} else {
  // better-sqlite3 crashes Node 20, so an older Node only starts the project's own.
  const { fileURLToPath } = await import("node:url");
  const { handOver } = await import("./setup/hand-over.mjs");
  const { installedNode } = await import("./setup/installed-node.mjs");
  const node = installedNode();
  if (!node) {
    console.error(
      `Tiller needs Node 24, and this is ${process.version}. Its own copy is missing, as after --ignore-scripts.\n` +
        'Use Node 24 or later, or install Tiller again with install scripts allowed. In a checkout, run "npm run build".',
    );
    process.exit(2);
  }
  handOver(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)]);
}
