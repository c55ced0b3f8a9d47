import { checkFiles, checkPartOf, fold } from "@tiller/workspace";
import type { ChangedFile } from "./work.ts";

function anyOf(words: string): string {
  return words.trim().split(/\s+/).join("|");
}

const SOURCE = new RegExp(
  `\\.(${anyOf(`
    [cm]?[jt]sx? vue svelte astro html? css s[ac]ss less py[iwx]? ipynb go rs c cc [ch]pp cxx h hh m mm s asm swift zig nim
    java kts? scala groovy gradle clj[cs]? cs fs vb (cs|fs|vb|vcx)proj sln razor cshtml rb rake erb gemspec php pl pm lua r jl
    dart exs? erl hs ml elm sol sh bash zsh fish ksh ps[dm]?1 bat cmd vbs awk tcl sql prisma proto graphql gql tf hcl bicep
    nix cmake mk bzl j2 jinja2? tmpl gotmpl hbs ejs twig snap feature`)})$`,
);
const MANIFEST = new RegExp(
  `(^|/)(${anyOf(String.raw`
    package-lock\.json npm-shrinkwrap\.json pnpm-(lock|workspace)\.yaml (yarn|bun|cargo|uv|poetry|pdm|pipfile|gemfile|composer|deno)\.lockb?
    deno\.jsonc? (turbo|nx|lerna)\.json \.babelrc \.swcrc go\.(mod|sum|work|work\.sum) (requirements|constraints)[^/]*\.(txt|in)
    requirements/[^/]*\.(txt|in) pipfile manifest\.in rust-toolchain(\.toml)? \.cargo/config(\.toml)? gemfile rakefile pom\.xml
    cmakelists\.txt meson\.build build\.bazel (docker|container|jenkins|vagrant)file`)})$`,
);
const IN_TESTS = /(^|\/)(tests?|__tests__|specs?|testdata|__fixtures__|fixtures|__snapshots__|__mocks__)\//;
const DATA = /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|xml|csv|tsv)$/;
const IN_SOURCES = /(^|\/)(src|lib|app|pkg|internal|cmd)\//;
const PROSE = /(^|\/)(readme|changelog|licen[cs]e)(\.\w+)?$/;

/** Whether a change to this file can change what a program, or a check of it, does. */
export function isCode(file: ChangedFile): boolean {
  const path = fold(file.path);
  if (SOURCE.test(path) || MANIFEST.test(path) || checkFiles.has(path) || checkPartOf(path)) return true;
  if (IN_TESTS.test(path)) return !PROSE.test(path);
  if (DATA.test(path) && IN_SOURCES.test(path)) return true;
  const mayBeScript = !/\.(md|txt|rst|log|png|jpe?g|gif|pdf|zip|gz)$/.test(path) && !DATA.test(path);
  return mayBeScript && /^#! ?\//.test(file.after() ?? file.before() ?? "");
}
