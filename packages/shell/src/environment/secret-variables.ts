const SECRET_NAME =
  /SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|WEBHOOK|CONNECTION_?STRING|(?:TOKEN|(?:API|ACCESS|PRIVATE|LICENSE)KEY)S?(?![A-Z])|(?<![A-Z])(?:KEYS?|PASS|PAT|CREDS|O?AUTH|AUTHORIZATION|BEARER|JWT|COOKIES?|DSN|SALT)(?![A-Z])|_PWD$|_SESSION$|^OP_SESSION_|^(?:SSH_AGENT_PID|GPG_AGENT_INFO|KRB5CCNAME|XAUTHORITY)$/i;

const SECRET_VALUES: readonly RegExp[] = [
  /:\/\/[^\s/:@]*:[^\s/@]+@|https?:\/\/[^\s/@]+@/i,
  /(?:^|[?&;\s-])(?:password|pwd|(?:\w{1,20}_)?(?:token|secret)|api[-_]?key|sig)=\S/i,
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY|\b(?:Bearer|[Bb]asic) [\w+/.=-]{12}/,
  /^(?:sk-|[rs]k_live_|gh[opsur]_|github_pat_|glpat-|xox[abeprs]-|hf_|AIza|eyJ)[\w.-]{16}|^A[KS]IA[A-Z\d]{16}$/,
];

/** git refuses to start if only some of these are set. */
const GIT_SETTING = /^GIT_CONFIG_(?:COUNT|KEY_\d+|VALUE_\d+)$/;

export function hasSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

export function holdsSecret(value = ""): boolean {
  return SECRET_VALUES.some((pattern) => pattern.test(value));
}

/** Leaves out every variable whose name or value looks like a secret. */
export function withoutSecrets(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const entries = Object.entries(env);
  const gitHasSecret = entries.some(
    ([name, value = ""]) => GIT_SETTING.test(name) && (holdsSecret(value) || /extraheader$/i.test(value)),
  );
  return Object.fromEntries(
    entries.filter(([name, value]) =>
      GIT_SETTING.test(name) ? !gitHasSecret : !hasSecretName(name) && !holdsSecret(value),
    ),
  );
}
