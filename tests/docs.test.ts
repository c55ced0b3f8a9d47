import { existsSync, globSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { repoRoot } from "../packages/testkit/src/index.ts";

const pages = globSync(["*.md", "docs/**/*.md"], { cwd: repoRoot }).map((page) => page.replaceAll("\\", "/"));
const read = (path: string) => readFileSync(join(repoRoot, path), "utf8");
const prose = (page: string) => read(page).replace(/^```.*?^```/gms, "");

/** As GitHub makes them, with a number after each repeat of a heading. */
function anchorsOf(page: string): string[] {
  const slugs = [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats ? `${slug}-${repeats}` : slug;
  });
}

function linksOf(page: string) {
  return [...prose(page).matchAll(/\]\((?!\w+:)([^\s)#]*)(?:#([^\s)]*))?/g)].map(([, path, anchor]) => ({
    page,
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));
}

test("every relative link in the docs leads to a file, and to a heading that it has", () => {
  const links = pages.flatMap(linksOf);
  expect(links.length).toBeGreaterThan(300);
  expect(
    links.filter(
      ({ file, anchor }) => !existsSync(join(repoRoot, file)) || (anchor && !anchorsOf(file).includes(anchor)),
    ),
  ).toEqual([]);
});

test("the README lists every page", () => {
  const listed = linksOf("README.md").map(({ file }) => file);
  expect(pages.filter((page) => page !== "README.md" && !listed.includes(page))).toEqual([]);
});
