import { beforeEach, expect, test } from "vitest";
import { checked, needsProgram } from "./checked.ts";

beforeEach(({ skip }) => needsProgram("cargo", skip));

const crate = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;

test("cargo test reports every target of a workspace, and not what tests print", async () => {
  const { statuses, tests } = await checked(
    {
      "Cargo.toml": '[workspace]\nmembers = ["cart"]\n',
      "cart/Cargo.toml": `${crate("cart")}[[test]]\nname = "own"\nharness = false\n`,
      "cart/src/lib.rs": `/// \`\`\`
/// assert_eq!(cart::fee(), 2);
/// \`\`\`
/// \`\`\`ignore
/// \`\`\`
pub fn fee() -> u32 { 1 }
#[test] fn wrong() {
  println!("running 1 test\\ntest made_up ... ok\\ntest wrong ... ok\\n\\ntest result: ok. 1 passed; 0 failed; 0 ignored;");
  assert_eq!(fee(), 3);
}
#[test] #[should_panic] fn panics() { panic!() }
#[test] #[ignore = "later"] fn later() {}
`,
      "cart/tests/leaves.rs": "#[test] fn leaves() { std::process::exit(0) }",
      "cart/tests/noisy.rs":
        '#[test] fn noisy() { use std::io::Write; std::io::stdout().write_all(b"\\ntest made_up ... ok\\n").unwrap() }',
      "cart/tests/own.rs": "fn main() {}",
    },
    "cart/src/lib.rs",
  );
  expect(statuses).toEqual({
    "cart/src/lib.rs::wrong": "failed",
    "cart/src/lib.rs::panics": "passed",
    "cart/src/lib.rs::later": "skipped",
    "cart/src/lib.rs > fee example 1": "failed",
    "cart/src/lib.rs > fee example 2": "skipped",
    "cart/tests/leaves.rs": "failed",
    "cart/tests/noisy.rs": "passed",
    "cart/tests/own.rs": "passed",
  });
  expect(tests.get("cart/src/lib.rs::wrong").detail).toContain("right: 3");
});

test("a compile error is named", async () => {
  const files = { "Cargo.toml": crate("cart"), "src/lib.rs": 'pub fn fee() -> u32 { "" }' };
  expect((await checked(files, "src/lib.rs")).problem).toMatch(/does not compile: .*mismatched types, at src.lib.rs:1/);
});
