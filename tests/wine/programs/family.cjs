// A parent and a detached child. Each holds a connection to the test for as long as it lives.
const [port, role] = process.argv.slice(2);
require("node:net")
  .connect(Number(port), "127.0.0.1", () => {
    if (role !== "child") {
      const child = require("node:child_process").spawn(process.execPath, [__filename, port, "child"], {
        detached: true,
        stdio: ["ignore", "pipe", "ignore"],
      });
      child.stdout.once("data", () => {
        console.log("family is up");
        if (role === "leave") process.exit();
      });
    } else console.log("up");
  })
  .on("close", () => process.exit());
