// The `tiller` command of a packaged app, where it lies as scripts/tiller.mjs.
const bundle = (/** @type {string} */ name) => import(new URL(`../dist/${name}.js`, import.meta.url).href);

// The launcher's setting has done its work. In a child, it would turn any Electron app into plain Node.
delete process.env.ELECTRON_RUN_AS_NODE;
(await bundle("compile-cache")).cacheCompiledCode(process.env);
await bundle("cli");
