// An error's text can quote a message, a command or a file. So a report takes from it only what has a known form.

const CODES =
  /\b(?:E(?:ACCES|ADDRINUSE|AI_AGAIN|BUSY|CONN(?:REFUSED|RESET|ABORTED)|DQUOT|EXIST|HOSTUNREACH|INVAL|IO|ISDIR|LOOP|MFILE|NAMETOOLONG|NETUNREACH|NOENT|NOMEM|NOSPC|NOTDIR|NOTEMPTY|NOTFOUND|PERM|PIPE|ROFS|TIMEDOUT|XDEV)|(?:SQLITE|ERR|UND_ERR|CERT)_[A-Z_]{3,40}|SIG(?:KILL|TERM|SEGV|ABRT|BUS)|(?:Type|Range|Syntax|Reference|Tiller|Sqlite|Abort)Error)\b/g;
const STATUS = /(?<=\b(?:HTTP|status|answered|with) |\()[45]\d\d\b/g;
/** The name of a file of code and a place in it, with no folder. */
const FRAME = /\\n {4}at (?:(?!\\n {4}at ).){0,400}?([\w.-]{1,80}\.[cm]?[jt]s:\d+):\d+/g;
const MAX_CHARS = 8000;
const MAX_FRAMES = 4;

/** Error codes, HTTP statuses and stack frames, from text in which line breaks are escaped as in JSON. */
export function cluesIn(text: string): string[] {
  const start = text.slice(0, MAX_CHARS);
  const frames = [...start.matchAll(FRAME)].slice(0, MAX_FRAMES);
  const found = [...(start.match(CODES) ?? []), ...(start.match(STATUS) ?? []).map((status) => `HTTP ${status}`)];
  return [...new Set(found), ...frames.map(([, place]) => `at ${place}`)];
}
