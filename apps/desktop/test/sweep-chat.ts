import { calls, callsAll, says, withReasoning, withText } from "@tiller/testkit";
import { FAILING_PROJECT, FIX } from "./failing-project.ts";

export const files = {
  ...FAILING_PROJECT,
  "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
};

const ANSWER = `## The cause

The sum in \`src/total.js:4\` **added** the quantity. See [the test runner's manual](https://nodejs.org/api/test.html).

\`\`\`js
// A line that is too long for a narrow window, so that it has to scroll inside its own box.
const total = (items) => items.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
\`\`\`

| Basket | Before | After |
| --- | ---: | ---: |
| 3 at 4 each | 7 | 12 |

$$\\sum_{i=1}^{n} p_i q_i$$

- [x] Multiply
- [ ] Round to whole cents`;

/** A turn with some of everything, and one that asks a question and then for an approval. */
export const script = [
  withText(callsAll(["read_file", { path: FIX.path }], ["grep", { pattern: "total" }]), "I'll read the code first."),
  callsAll(["edit_file", FIX], ["shell", { command: "node --version" }]),
  withReasoning(says(ANSWER), "The operator was wrong."),
  calls("request_user_input", {
    question: "How should totals be rounded?",
    options: ["To whole cents", "Not at all"],
    recommended: "To whole cents",
  }),
  calls("edit_file", { path: FIX.path, old_string: "return sum;", new_string: "return Math.round(sum * 100) / 100;" }),
];
