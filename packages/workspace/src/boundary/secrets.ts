import { homedir } from "node:os";
import { isAbsolute } from "node:path";
import { entryAt } from "../entries.ts";
import { headOf } from "./head-of.ts";
import { child } from "./paths.ts";
import { fold, knownPaths, mayBeInside } from "./spelling.ts";

/** Credential stores, by their path from a home folder: anyone's, or a copy of one. A folder counts whole. */
export const HOME_STORES: readonly string[] = [
  ...[".ssh", ".gnupg", ".password-store", ".config/gcloud", ".config/doctl", ".config/op"],
  ...[".aws/credentials", ".aws/sso", ".aws/cli", ".azure/accessTokens.json", ".azure/msal_token_cache.json"],
  ...[".kube/config", ".docker/config.json", ".config/containers/auth.json", ".terraform.d/credentials.tfrc.json"],
  ...[".netrc", "_netrc", ".git-credentials", ".config/git/credentials", ".config/gh/hosts.yml", ".config/glab-cli"],
  ...[".pgpass", ".my.cnf", ".mylogin.cnf", ".vault-token", ".s3cfg", ".boto", ".config/rclone/rclone.conf"],
  ...[".cargo/credentials", ".cargo/credentials.toml", ".gem/credentials", ".config/sops/age", ".Xauthority"],
  ...[".cache/huggingface/token", ".codex/auth.json", ".claude/.credentials.json", ".config/github-copilot"],
  ...[".local/share/keyrings", ".local/share/kwalletd", ".pki/nssdb", "Library/Keychains", "Library/Cookies"],
  ...[".mozilla/firefox", ".thunderbird", ".config/google-chrome", ".config/chromium", ".config/microsoft-edge"],
  ...[".config/BraveSoftware", "Library/Application Support/Google/Chrome", "Library/Application Support/Firefox"],
  ...["AppData/Roaming/Microsoft/Credentials", "AppData/Local/Microsoft/Credentials", "AppData/Local/Microsoft/Vault"],
  ...["AppData/Roaming/Microsoft/Protect", "AppData/Roaming/Microsoft/Crypto", "AppData/Roaming/gcloud"],
  ...["AppData/Roaming/gnupg", "AppData/Roaming/GitHub CLI/hosts.yml", "AppData/Roaming/postgresql/pgpass.conf"],
  ...["AppData/Roaming/Mozilla/Firefox", "AppData/Local/Google/Chrome/User Data"],
  "AppData/Local/Microsoft/Edge/User Data",
];

/** Projects use these names for deployment files and settings, so they count whole only in the user's own home. */
export const OWN_STORES: readonly string[] = [".aws", ".azure", ".oci", ".npmrc", ".pypirc"];

/** Variables that move a store elsewhere. */
export const STORE_VARIABLES: readonly string[] = [
  ...["AWS_SHARED_CREDENTIALS_FILE", "GOOGLE_APPLICATION_CREDENTIALS", "CLOUDSDK_CONFIG", "AZURE_CONFIG_DIR"],
  ...["KUBECONFIG", "GNUPGHOME", "PASSWORD_STORE_DIR", "NETRC", "PGPASSFILE"],
];

const SYSTEM_STORES = [
  ...["/etc/{shadow,shadow-,gshadow,gshadow-,master.passwd,krb5.keytab}", "/etc/security/opasswd", "/etc/ssl/private"],
  ...["/etc/NetworkManager/system-connections", "/etc/wireguard", "/etc/kubernetes/*.conf", "/run/secrets"],
  ...["/var/db/dslocal", "/proc/*/{environ,mem}", "/proc/*/task/*/{environ,mem}", "/proc/kcore", "/dev/{mem,kmem}"],
  ...["Windows/System32/config/{SAM,SECURITY,SYSTEM,RegBack}", "Windows/NTDS", "ProgramData/Microsoft/Crypto"],
];

const SECRET_FILES = [
  ...[".env", ".env.*", ".env-*", ".env_*", "*.env", ".dev.vars", ".htpasswd", "kubeconfig", "*.kubeconfig"],
  ...["id_{rsa,dsa,ecdsa,ed25519}", "id_{rsa,dsa,ecdsa,ed25519}{_,-,.}*", "*_{rsa,ed25519}", "ssh_host_*_key"],
  ...["*.{p12,pfx,p8,ppk,jks,keystore,kdbx,keytab,keychain,keychain-db}", "client_secret_*.json"],
  ...["Login Data", "Login Data For Account", "key{3,4}.db", "cookies.sqlite", "NTUSER.DAT"],
];

/** These are secret only if they hold a key or a token. */
const KEY_FILES = ["*.{pem,key}"];
const TOKEN_FILES = [".npmrc", ".pypirc", ".yarnrc.yml"];

const stores = knownPaths([...HOME_STORES, ...SYSTEM_STORES]);
const files = knownPaths(SECRET_FILES);
const keyFiles = knownPaths(KEY_FILES);
const tokenFiles = knownPaths(TOKEN_FILES);
const anySecret = knownPaths([...HOME_STORES, ...SYSTEM_STORES, ...SECRET_FILES, ...KEY_FILES, ...TOKEN_FILES]);

const TEMPLATE = /(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults|schema)(\.env)?$/;
const SOURCE_CODE = /\.(d\.ts|md)$|^id_.*\.([cm]?[jt]s|py|rb|go|rs|c|h)$/;
const PUBLIC = /\.pub$|(^|\/)\.ssh\/(known_hosts(\.old)?|authorized_keys|config)$/;
/** A reference such as `${NPM_TOKEN}` gives nothing away. */
const TOKEN = /(_auth|authtoken|authident|password)"?[ \t]*[=:][ \t]*["']?[^\s"'$]|:\/\/[^\s/:@]+:[^\s/@$]+@/i;
const SNIFFED_BYTES = 512 * 1024;

function holdsKey(text: string): boolean {
  if (text.includes("PRIVATE KEY")) return true;
  // A Keynote presentation is a zip file named `.key`.
  return !/^PK|-----BEGIN [A-Z0-9 ]*(CERTIFICATE|PUBLIC KEY|PARAMETERS|CRL)/.test(text);
}

/** Whether a folded name is worth a call of `isSecretPath`, in a folder that is not in a store. */
export const mayNameSecret: (name: string) => boolean = anySecret.mayName;

export function isPublic(path: string): boolean {
  return PUBLIC.test(fold(path));
}

export function isInStore(path: string): boolean {
  return stores.covers(fold(path));
}

/** Judges this one name of a file. Where the name leaves doubt it looks inside, which takes an absolute path. */
export function isSecretPath(path: string, home: string = homedir()): boolean {
  const folded = fold(path);
  const name = folded.slice(folded.lastIndexOf("/") + 1);
  if (PUBLIC.test(folded)) return false;
  if (stores.covers(folded) || OWN_STORES.some((store) => mayBeInside(child(home, store), path))) return true;
  if (!anySecret.mayName(name) || TEMPLATE.test(name) || SOURCE_CODE.test(name)) return false;
  const canLook = isAbsolute(path);
  // A Python virtualenv is often named `.env`.
  if (canLook && entryAt(path)?.isDirectory()) return false;
  if (files.has(name)) return true;
  const isKeyFile = keyFiles.has(name);
  if (!isKeyFile && !tokenFiles.has(name)) return false;
  if (!canLook) return true;
  const head = headOf(path, SNIFFED_BYTES);
  if (!head) return isKeyFile || entryAt(path) !== undefined;
  const text = head.toString("latin1");
  return head.length === SNIFFED_BYTES ? !text.startsWith("PK") : isKeyFile ? holdsKey(text) : TOKEN.test(text);
}
