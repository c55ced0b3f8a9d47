import type { Messages } from "../messages.ts";
import { count } from "./count.ts";
import { keys } from "./keys.ts";

export const settings: Messages["settings"] = {
  title: "设置",
  keys,
  sections: {
    appearance: "外观",
    model: "模型",
    defaults: "模型默认值",
    limits: "限制",
    agents: "智能体与技能",
    tools: "工具与网页",
    mcp: "MCP 服务器",
    extensions: "扩展",
    memory: "记忆",
    permissions: "权限",
    sandbox: "沙箱",
    keys: "密钥",
    undo: "撤销",
    diagnostics: "诊断",
  },
  keywords: {
    appearance: "主题 浅色 深色 暗色 语言 缩放 字体 字号 theme language",
    model: "API key 密钥 提供商 服务商 配置 地址 OpenAI Anthropic Claude Gemini DeepSeek Ollama LM Studio 本地",
    defaults: "生成 参数",
    limits: "预算 配额 费用 上限",
    agents: "配置 提示词 角色 代理 agent prompt skill",
    tools: "互联网 联网",
    mcp: "连接器 集成",
    extensions: "插件",
    memory: "经验",
    permissions: "规则 允许 拒绝 信任 批准 审批",
    sandbox: "隔离 沙盒",
    keys: "口令 密码 锁定 解锁 钥匙串 加密",
    undo: "历史 还原 恢复 回滚",
    diagnostics: "报告 问题 反馈 版本 bug",
  },
};

export const permissions: Messages["permissions"] = {
  help: "Tiller 需要询问时，规则会替你回答。在任何模式下，拒绝都优先于允许。",
  noFolder: "规则属于文件夹。在某个文件夹中开始对话后，它就会显示在这里。",
  rules: "已保存的规则",
  ruleCount: (n) => (n === 0 ? "无规则" : count(n, "条规则")),
  empty: "暂无规则",
  emptyHelp: "Tiller 询问时，选择“在此对话中允许”或“在此文件夹中始终允许”即可保存规则。",
  decision: { allow: "允许", deny: "永不允许" },
  everyChat: "适用于此文件夹的所有对话",
  oneChat: (title) => (title ? `仅适用于对话“${title}”` : "仅适用于一个对话"),
  remove: "移除此规则",
  deny: "永不允许以此开头的命令",
  denyPlaceholder: "git push",
  add: "添加规则",
  trust: "信任此文件夹",
  trustHelp:
    "允许 git 不经询问就在沙箱外查看此文件夹。仓库自身的设置可以让 git 运行程序，因此请只信任来源明确的文件夹。",
};

export const sandbox: Messages["sandbox"] = {
  checking: "正在沙箱中试运行命令…",
  state: { works: "沙箱正常", broken: "沙箱不可用", off: "沙箱已关闭" },
  meaning: {
    works: "命令只能更改对话的文件夹和一个临时文件夹。未经你允许，它们无法查看你的私人文件，也无法联网。",
    auto: "目前命令以你的全部权限运行，因此 Tiller 会先询问你。",
    required: "目前 Tiller 会拒绝需要沙箱的命令。",
    off: "命令以你的全部权限运行，因此 Tiller 会先询问你。",
  },
  backend: (name) => `后端：${name}`,
  fixes: "修复方法",
  check: "重新检测",
};
