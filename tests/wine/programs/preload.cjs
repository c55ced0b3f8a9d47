// Makes up for two things that Wine 8 does differently from Windows. Every Node process in the tests loads it.
const { ChildProcess } = require("node:child_process");
const { Socket } = require("node:net");

// Wine refuses the socket options behind this, and fetch would fail.
Socket.prototype.setKeepAlive = function () {
  return this;
};

// cmd expands a variable and then parses the line. Wine's parses first, so it is given the line itself.
const { spawn } = ChildProcess.prototype;
ChildProcess.prototype.spawn = function (options) {
  if (options.args.at(-1) !== "%TILLER_SCRIPT%") return spawn.call(this, options);
  const line = options.envPairs.find((pair) => pair.startsWith("TILLER_SCRIPT=")).replace("TILLER_SCRIPT=", "");
  const args = [...options.args.slice(0, -2), "/s", "/c", `"${line}"`];
  return spawn.call(this, { ...options, args, windowsVerbatimArguments: true });
};
