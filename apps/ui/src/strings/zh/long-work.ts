import type { Messages } from "../messages.ts";
import { count, exact } from "./count.ts";

export const queue: Messages["queue"] = {
  label: "待发送的消息",
  when: { steer: "下一步时", after: "本轮结束后", idle: "未发送" },
  steer: "立即引导",
  steerHelp: "模型会在下一步看到它",
  send: "立即发送",
  edit: "编辑此消息",
  remove: "移除此消息",
  steered: "在本轮进行中发送",
};

export const pause: Messages["pause"] = {
  pause: "暂停",
  resume: "继续",
  pausing: "当前请求或命令结束后即暂停…",
  reasons: {
    paused: "已暂停。在你继续之前不会运行任何操作。",
    quit: "Tiller 在本轮进行中被关闭。在你继续之前不会运行任何操作。",
    crash: "Tiller 在本轮进行中意外停止。在你继续之前不会运行任何操作。",
    storage: "Tiller 无法保存工作内容，已暂停本轮。",
  },
};

export const recovery: Messages["recovery"] = {
  strategies: {
    repair_arguments: "正在修正调用",
    refresh_context: "正在重新查看",
    switch_tool: "正在换用其他工具",
    retry: "正在重试",
    replan: "正在尝试其他方法",
    stop: "就此停止",
  },
  advice: "给模型的提示",
};

export const compaction: Messages["compaction"] = {
  working: (part, parts) => `正在总结较早的消息${parts > 1 ? `（第 ${part}/${parts} 部分）` : ""}…`,
  marker: (before, after) => `上下文已从 ${exact(before)} 压缩到 ${count(after, "token")}`,
  kept: "只是模型看到的内容变短了，此对话仍保留全部内容。",
  references: (n) => `已另存 ${count(n, "条较早的输出")}，模型需要时可再次读取。`,
  summary: "摘要",
  memory: "工作记忆",
  action: "立即压缩",
  actionHelp: "总结较早的消息以腾出空间。",
  busy: "对话可在两轮之间压缩。一轮进行中，Tiller 会在需要空间时自动压缩。",
  empty: "暂无可压缩的内容。",
};

export const commands: Messages["commands"] = {
  label: "命令",
  compact: { hint: "[要保留的内容]", help: "总结较早的消息以腾出空间" },
  verify: { help: "对最新的更改运行项目检查" },
  accept: { help: "让另一个智能体测试最新的更改" },
};

export const diagnostics: Messages["diagnostics"] = {
  copy: "复制诊断信息",
  help: "反馈问题时可附上此报告。其中不含密钥、消息或文件内容，Tiller 也不会将它发送到任何地方。",
  report: "诊断报告",
  loading: "正在生成报告…",
};
