import type { Messages } from "../messages.ts";
import { count } from "./count.ts";

const MAX_NAMED = 20;

const time = (seconds: number): string => (seconds < 120 ? `${seconds} 秒` : `${Math.round(seconds / 60)} 分钟`);

export const evidence: Messages["evidence"] = {
  label: "检查",
  verdicts: { passed: "检查通过", failed: "检查未通过", unverified: "未验证", not_applicable: "无需检查" },
  skipped: "已跳过检查",
  running: "正在运行检查",
  preparing: "正在创建工作区副本…",
  place: (index, total) => `第 ${index}/${total} 项检查`,
  phases: { now: "基于更改后的文件", before: "基于更改前的文件，用于对比", again: "再运行一次，以发现不稳定的测试" },
  inFolder: (folder) => `位于 ${folder}`,
  skip: "跳过",
  unsandboxed: "沙箱外",
  unsandboxedHelp: "经你批准，这些检查在沙箱外运行。",
  stale: "已过时",
  staleHelp: "此后文件有变化，该结果可能不再成立。",
  runAgain: "重新运行",
  rounds: { sentBack: "已退回给智能体", superseded: "较早的一次" },
  round: (title, round, headline) => `${title}（${round}）：${headline}`,
  outcomes: { passed: "通过", failed: "未通过", unverified: "未验证", empty: "无需检查" },
  passed: (n) => count(n, "项通过"),
  findings: {
    newFailures: { title: "新出现的失败", short: "项新失败" },
    lost: { title: "被移除或跳过", short: "项缺失" },
    flaky: { title: "不稳定：先失败，后通过", short: "项不稳定" },
    fixed: { title: "已修复", short: "项已修复" },
    oldFailures: { title: "原本就失败", short: "项原有失败" },
  },
  times: (n) => `${n} 次`,
  output: (exitCode) => `输出，退出码 ${exitCode}`,
  more: (n) => `另有 ${count(n, "项")}`,
  slow: (seconds) =>
    seconds ? `这些检查约需 ${time(seconds)}，由你决定是否运行。` : "这些检查较慢，由你决定是否运行。",
  runSlow: "运行",
  host: "在沙箱外运行这些检查？",
  hostHelp: "它们会在临时副本上运行项目代码，其中包含智能体的更改。运行不受任何限制：可以访问你的所有文件和网络。",
  runOnHost: "在沙箱外运行",
  notSeen: "智能体尚未看到此结果。",
  sendToAgent: "发送给智能体",
  fixRequest: ({ checks }) =>
    [
      "在你更改之后，以下检查未通过。请找出原因并修复。",
      ...checks
        .filter(({ outcome }) => outcome === "failed")
        .map(({ command, project, newFailures }) =>
          [
            project ? `${command}（位于 ${project}）` : command,
            ...newFailures.first.slice(0, MAX_NAMED).map(({ id }) => `- ${id}`),
          ].join("\n"),
        ),
    ].join("\n\n"),
  busy: "检查可在两轮之间运行。更改了代码的轮次会自动运行检查。",
  empty: "暂无可检查的内容。",
};

export const acceptance: Messages["acceptance"] = {
  label: "验收",
  statuses: { passed: "验收通过", failed: "验收未通过", inconclusive: "验收无定论", skipped: "已跳过验收" },
  offered: "独立验收",
  offerHelp: "由另一个智能体对照你的要求测试此更改。",
  run: "运行验收",
  running: "另一个智能体正在测试此更改",
  host: "允许验收智能体在沙箱外工作？",
  hostHelp: "它会在临时副本上运行自行选择的命令，不会逐条询问你。这些命令可以访问你的所有文件和网络。",
  runOnHost: "在沙箱外测试",
  starting: "正在阅读你的要求和差异…",
  requirements: { passed: "已满足", failed: "未满足", untested: "未测试" },
  cited: "依据",
  wrote: (n) => `它在自己的副本中编写了 ${count(n, "个测试文件")}。`,
  readTests: "查看测试",
  fixRequest: ({ requirements }) =>
    [
      "独立验收发现以下要求未满足。请找出原因并修复。",
      ...requirements.filter(({ status }) => status === "failed").map(({ text, note }) => `- ${text}（${note}）`),
    ].join("\n"),
  tests: {
    title: "验收测试",
    help: "保留文件会将其复制到你的文件夹，撤销即可移除。",
    loading: "正在加载测试…",
    keep: "保留",
    keepAll: "全部保留",
    kept: "已保留",
    exists: "你的文件夹中已有同名文件",
  },
};

export const subagents: Messages["subagents"] = {
  starting: "正在启动…",
  spent: (steps, tokens) => `${count(steps, "步")} · ${count(tokens, "token")}`,
  statuses: { completed: "已完成", failed: "失败", cancelled: "已停止", limit: "步数已用完" },
};

export const options: Messages["options"] = {
  label: "验收与子智能体",
  acceptance: {
    title: "独立验收",
    choices: {
      auto: { name: "较大更改时", help: "由另一个智能体测试。使用本地模型时只提示，不自动运行。" },
      always: { name: "始终", help: "每次更改代码后都运行。" },
      off: { name: "关闭", help: "项目自身的检查仍会运行。" },
    },
  },
  subagents: {
    title: "子智能体",
    choices: {
      smart: { name: "按需使用", help: "模型最多可派出三个子智能体去阅读和搜索。" },
      on: { name: "优先使用", help: "要求模型把调查工作交给子智能体。" },
      off: { name: "关闭", help: "全部由主智能体阅读。" },
    },
  },
};

export const memory: Messages["memory"] = {
  recalled: (n) => `调取了 ${count(n, "条经验")}`,
  learned: (n) => `学到了 ${count(n, "条经验")}`,
  manage: "管理记忆",
  disputed: "有矛盾",
  help: "经验来自通过独立验收的工作。在同一文件夹中开始新任务时，会调取几条相关经验，仅供参考，绝不作为指令。",
  shared: "经验保存在团队的 PostgreSQL 中，编辑或删除会影响所有人。",
  search: "搜索经验",
  loading: "正在加载经验…",
  empty: "暂无经验",
  emptyHelp: "更改通过验收后，Tiller 会从中学习。较大的更改会自动验收，你也可以在任何更改后输入 /accept。",
  pending: (n) => `还有 ${count(n, "轮")}已通过验收，Tiller 尚未从中学习。`,
  edited: "（已编辑）",
  noMatch: "没有匹配的经验。请换个关键词。",
  contradicts: "另一条经验与此矛盾。请编辑或删除有误的那条。",
  source: (summary, at) => `${new Date(at).toLocaleDateString("zh-CN", { dateStyle: "medium" })} · ${summary}`,
  openChat: "打开来源对话",
  lesson: "经验",
  edit: "编辑此经验",
  save: "保存",
  delete: "删除此经验",
  confirm: "永久删除？",
  confirmDelete: "删除",
};
