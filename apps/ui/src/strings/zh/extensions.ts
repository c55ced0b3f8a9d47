import type { Messages } from "../messages.ts";

export const extensions: Messages["extensions"] = {
  help: "扩展是用于添加工具或模型提供商的 JavaScript 或 TypeScript 文件。它以你的身份在沙箱外运行；模型调用其工具前，Tiller 会先询问。",
  loading: "正在加载扩展…",
  yours: "你的扩展",
  ofFolder: "此文件夹中",
  none: "暂无扩展。将文件放入下方的文件夹，然后重新加载。",
  folder: "文件夹",
  reload: "重新加载",
  status: { loaded: "已加载", failed: "已跳过" },
  revoke: "取消信任",
  addsNothing: "它未添加任何工具或提供商。",
  provider: (baseUrl) => `模型提供商，地址为 ${baseUrl}`,
  addProfile: "添加为模型",
  added: "已添加到“模型”",
  log: "扩展的输出",
};
