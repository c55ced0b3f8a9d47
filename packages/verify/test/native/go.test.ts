import { beforeEach, expect, test } from "vitest";
import { checked, needsProgram } from "./checked.ts";

beforeEach(({ skip }) => needsProgram("go", skip));

const MODULE = "module shop\n\ngo 1.19\n";
const tests = (name, imports, body) =>
  `package ${name}\nimport (${["testing", ...imports].map((one) => `"${one}"`).join(";")})\n${body}\n`;

test("go test reports subtests, panics, hangs, and packages that do not build", { timeout: 240_000 }, async () => {
  const { statuses, tests: results } = await checked(
    {
      "go.mod": MODULE,
      "cart/cart_test.go": tests(
        "cart",
        ["fmt"],
        `func TestSum(t *testing.T) {
  fmt.Println("{\\"Action\\":\\"pass\\",\\"Package\\":\\"shop/cart\\",\\"Test\\":\\"TestMadeUp\\"}")
  fmt.Println("=== RUN   TestMadeUp\\n--- PASS: TestMadeUp (0.00s)")
  t.Run("one item", func(t *testing.T) {})
  t.Run("later", func(t *testing.T) { t.Skip() })
}
func TestPanics(t *testing.T) { panic("boom") }`,
      ),
      "slow/slow_test.go": tests("slow", ["time"], "func TestHangs(t *testing.T) { time.Sleep(time.Hour) }"),
      "typo/typo.go": "package typo\nvar X int = nothing\n",
      "vet/vet_test.go": tests("vet", [], 'func TestFormat(t *testing.T) { t.Logf("%d", "x") }'),
    },
    "cart/cart.go",
    { timeoutSeconds: 1 },
  );
  expect(statuses).toEqual({
    "shop/cart::TestSum": "passed",
    "shop/cart::TestSum/one_item": "passed",
    "shop/cart::TestSum/later": "skipped",
    "shop/cart::TestPanics": "failed",
    "shop/slow::TestHangs": "failed",
    "shop/typo": "failed",
    "shop/vet": "failed",
  });
  expect(results.get("shop/typo").detail).toContain("undefined: nothing");
  expect(results.get("shop/cart::TestPanics").detail).toContain("panic: boom");
});

test("a go.mod that cannot be read does not start", async () => {
  expect((await checked({ "go.mod": "modul shop\n" }, "a.go")).problem).toContain("unknown directive");
});
