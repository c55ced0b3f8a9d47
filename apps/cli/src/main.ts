// A reader such as `head` may leave early.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

// With import(), it joins the start-up script. Here, each chunk that it needs would be a file to read.
const { dispatch } = await import("./dispatch.ts");
process.exitCode = await dispatch(process.argv.slice(2));
