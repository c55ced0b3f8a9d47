export { Acceptance } from "@tiller/protocol/acceptance";
export { Evidence } from "@tiller/protocol/verification";
