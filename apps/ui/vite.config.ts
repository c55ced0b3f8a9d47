import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  // The CSP allows no font in a data: address.
  build: { assetsInlineLimit: 0, outDir: "../../dist/ui", emptyOutDir: true, reportCompressedSize: false },
});
