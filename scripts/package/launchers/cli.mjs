// The `tiller` command of a packaged app, where it lies as scripts/tiller.mjs.

// The launcher's setting has done its work. In a child, it would turn any Electron app into plain Node.
delete process.env.ELECTRON_RUN_AS_NODE;
await import(new URL("../dist/cli.js", import.meta.url).href);
