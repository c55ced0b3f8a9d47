/** The IPC channels between the main process and the preload script. */
export const CHANNELS = {
  pickFolder: "tiller:pick-folder",
  saveText: "tiller:save-text",
  loadDrafts: "tiller:load-drafts",
  saveDraft: "tiller:save-draft",
  loadChoices: "tiller:load-choices",
  saveChoice: "tiller:save-choice",
  focusWindow: "tiller:focus-window",
  setMenus: "tiller:set-menus",
  setWorking: "tiller:set-working",
  menuCommand: "tiller:menu-command",
  browserCommand: "tiller:browser-command",
  browserPlace: "tiller:browser-place",
  browserState: "tiller:browser-state",
  browserHistory: "tiller:browser-history",
  browserClear: "tiller:browser-clear",
  browserEvent: "tiller:browser-event",
} as const;

/** Among the page's arguments if it comes from the app's own gateway, and so works on this machine. */
export const OWN_GATEWAY_SWITCH = "--tiller-own-gateway";
