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
