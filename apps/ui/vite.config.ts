import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    // The CSP allows no font in a data: address.
    assetsInlineLimit: 0,
    outDir: "../../dist/ui",
    emptyOutDir: true,
    reportCompressedSize: false,
    // What the first screen needs is one file, as each request costs the gateway's thread some milliseconds.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "first-screen", tags: ["$initial"] }] } } },
    chunkSizeWarningLimit: 1000,
  },
});
