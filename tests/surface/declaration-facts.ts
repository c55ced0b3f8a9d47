const DECLARATION = /^(?=export |type |interface )/m;
const HEAD = /^(export )?(?:declare )?(function|class|interface|type|const) (\w+)/;
const INNERMOST_BLOCK = /\{([^{}]*)\}/;

const squeeze = (text: string): string => text.replace(/\s+/g, " ").replace(/\( /g, "(").replace(/,? \)/g, ")").trim();

/** `mode: "a" | "b"` as two members, so that a third choice is an addition. */
function choicesOf(member: string): string[] {
  const [, name, choices] = /^([\w ?]+): ([^(<]+)$/.exec(member) ?? [];
  return name ? choices.split("|").flatMap((choice) => (choice.trim() ? [`${name}: ${choice.trim()}`] : [])) : [member];
}

/** One line for each member in a file of TypeScript declarations, whatever its comments and line breaks. */
export function declarationFacts(source: string): string[] {
  return source
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "")
    .split(DECLARATION)
    .filter((declaration) => declaration.trim())
    .flatMap((declaration) => {
      const [, , kind, name] = HEAD.exec(declaration);
      const facts: string[] = [];
      let rest = squeeze(declaration).replace(/;$/, "");
      for (let block = INNERMOST_BLOCK.exec(rest); block; block = INNERMOST_BLOCK.exec(rest)) {
        const before = rest.slice(0, block.index);
        const members = block[1].split(";").map(squeeze).filter(Boolean);
        const tag = /^(?:type|kind|role): "([^"]+)"$/.exec(members[0] ?? "")?.[1];
        const field = /(\w+)"?\??: $/.exec(before)?.[1];
        const at = name + (tag ? `[${tag}]` : field ? `.${field}` : "");
        facts.push(...members.flatMap(choicesOf).map((member) => `${at}: ${member}`));
        rest = `${before}…${rest.slice(block.index + block[0].length)}`;
      }
      if (kind !== "type") return [rest.replace(/ …$/, ""), ...facts];
      const [head, ...body] = rest.split(" = ");
      const choices = body.join(" = ").split("|").map(squeeze);
      return [head, ...choices.filter((choice) => /\w/.test(choice)).map((choice) => `${name} = ${choice}`), ...facts];
    });
}
