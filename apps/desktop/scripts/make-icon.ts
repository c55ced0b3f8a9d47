// Draws the app's icon.png from icon.svg. Run it with `node apps/desktop/scripts/make-icon.ts` after changing the SVG.
import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const folder = new URL("../../ui/public/", import.meta.url);
await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
const drawing = new Resvg(readFileSync(new URL("icon.svg", folder)), { fitTo: { mode: "width", value: 512 } });
writeFileSync(new URL("icon.png", folder), drawing.render().asPng());
