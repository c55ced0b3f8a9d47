import { tmpdir } from "node:os";
import { execa } from "execa";

/** What `go test` links into a test program. The rest of the tests' imports come with these. */
const PACKAGES = ["testing", "testing/internal/testdeps"];

/**
 * A sandbox reads the user's Go cache and never adds to it. With that empty, as in CI, each test that runs Go would
 * compile the standard library again. Without Go this does nothing, and those tests say so.
 */
export async function fillGoCache(): Promise<void> {
  await execa("go", ["build", ...PACKAGES], { cwd: tmpdir(), reject: false });
}
