const OWN_FILES = {
  python: /\.py[iwx]?$|(^|\/)(pyproject\.toml|requirements[^/]*\.txt)$/,
  go: /\.go$|(^|\/)go\.(mod|sum|work)$/,
  rust: /\.rs$|(^|\/)Cargo\.(toml|lock)$/,
  node: /\.([cm]?[jt]sx?|vue|svelte)$|(^|\/)package(-lock)?\.json$/,
};

/** Whether it belongs to this language or to none, as a template or a fixture does. */
export function mayBearOn(language: keyof typeof OWN_FILES, path: string): boolean {
  const isFixture = /(^|\/)(testdata|fixtures)\//.test(path);
  return isFixture || OWN_FILES[language].test(path) || !Object.values(OWN_FILES).some((own) => own.test(path));
}

const OTHER_PROGRAM = /\.(java|kt|scala|cs|fs|swift|c|cc|cpp|rb|php|pl|lua|dart|exs?|hs|zig|sh|bash|psm?1|bat|cmd|tf)$/;

/** The language of a program's source, or "other" if its checks are not discovered. Undefined for data and the like. */
export function languageOf(path: string): string | undefined {
  if (/(^|\/)(testdata|fixtures)\//.test(path)) return undefined;
  const known = Object.entries(OWN_FILES).find(([, own]) => own.test(path));
  return known?.[0] ?? (OTHER_PROGRAM.test(path) ? "other" : undefined);
}
