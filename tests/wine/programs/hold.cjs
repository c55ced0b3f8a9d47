// Holds a file open until it is ended. "alone" lets nobody else open it, as Excel does.
const { constants, openSync } = require("node:fs");
const UV_FS_O_EXLOCK = 0x10000000;
const [path, how] = process.argv.slice(2);
openSync(path, constants.O_RDONLY | (how === "alone" ? UV_FS_O_EXLOCK : 0));
console.log("holding");
setInterval(() => {}, 1000);
