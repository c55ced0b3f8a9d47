import type { Messages } from "../messages.ts";
import { activity } from "./activity.ts";
import { approval, effects, elicitation, grants, question } from "./asking.ts";
import { browser } from "./browser.ts";
import { changes, comments, commit, diff, rewind, undo, undoSettings } from "./changes.ts";
import { composing } from "./composing.ts";
import { acceptance, evidence, memory, options, subagents } from "./evidence.ts";
import { extensions } from "./extensions.ts";
import { finding } from "./finding.ts";
import { frame } from "./frame.ts";
import { library } from "./library.ts";
import { commands, compaction, diagnostics, pause, queue, recovery } from "./long-work.ts";
import { models, usage } from "./models.ts";
import { notices } from "./notices.ts";
import { preferences } from "./preferences.ts";
import { agents, codeTrust, mcp } from "./reach.ts";
import { reading } from "./reading.ts";
import { retold } from "./retold.ts";
import { permissions, sandbox, settings } from "./settings.ts";
import { terminal } from "./terminal.ts";

export const messages: Messages = {
  terminal,
  composing,
  reading,
  finding,
  library,
  preferences,
  frame,
  browser,

  punctuation: { space: "", stop: "。", comma: "，", semicolon: "；" },
  common: { cancel: "取消", close: "关闭", dismiss: "关闭", copy: "复制", copied: "已复制", stop: "停止" },
  app: {
    name: "Tiller",
    loading: "正在连接 Tiller…",
    noToken: "此页面需要通过访问链接打开",
    wrongToken: "此链接已失效",
    tokenHelp: "请打开 Tiller 启动时输出的完整地址。该地址以 #token=… 结尾，每次启动都不同。",
    crashed: "此窗口出错了",
    crashedHelp: "对话已保存。重新加载即可继续。",
    reload: "重新加载",
    reconnecting: "与 Tiller 的连接已断开。正在重新连接…",
    restarting: "Tiller 的运行时已停止，正在重启。对话已保存。",
    failed: "无法重启 Tiller 的运行时。请退出 Tiller 后重新打开。",
  },
  sidebar: {
    chats: "对话",
    newChat: "新建对话",
    empty: "你的对话会显示在这里。",
    settings: "设置",
    toggle: "显示或隐藏对话列表",
    status: { running: "工作中", waiting: "等待你处理", interrupted: "已中断" },
  },
  chat: {
    welcome: "我们来做点什么？",
    welcomeIn: (folder) => `Tiller 可以在 ${folder} 中读取、编辑文件并运行命令。`,
    welcomeScratch: "选择一个工作文件夹，或直接提问，Tiller 会使用临时文件夹。",
    loading: "正在加载对话…",
  },
  transcript: {
    label: "对话内容",
    latest: "跳到最新",
    working: "正在工作…",
    loadingModel: "正在加载模型并读取提示词…",
    closing: "正在撰写最终报告…",
    thinking: "正在思考…",
    reasoning: "推理过程",
    cutOff: {
      interrupted: "在此处中断。",
      length: "模型在此处达到了输出上限。",
      content_filter: "提供商的内容过滤终止了此回答。",
    },
    stopped: "已停止",
    failed: "本轮失败。",
    limit: "本轮因达到上限而停止。",
    retry: "重试",
    continue: "继续",
    continued: "已继续",
    modelSettings: "模型设置",
    image: (description) => (description ? `图片：${description}` : "图片"),
  },
  composer: {
    label: "消息",
    placeholder: "让 Tiller 做点什么",
    busyPlaceholder: "输入消息以排队或引导。按 Esc 停止。",
    askingPlaceholder: "或输入消息以排队或引导",
    pausedPlaceholder: "引导已暂停的轮次，或发送消息开始新一轮",
    queue: "排队",
    queueHelp: "本轮结束后再发送",
    steer: "引导",
    send: "发送",
    mode: (name) => `模式：${name}`,
    modes: {
      "read-only": { name: "只读", help: "只读取和查看，不做任何更改。" },
      ask: { name: "先询问", help: "每次编辑前，以及运行每条可能产生更改的命令前，都会询问。" },
      edits: { name: "允许编辑", help: "可编辑此文件夹并在沙箱中运行命令。删除、联网或超出此范围前会询问。" },
      auto: {
        name: "自动",
        help: "还可读取此文件夹之外的内容，并删除可通过撤销还原的内容。涉及其他删除、机密、联网和离开沙箱时仍会询问。",
      },
    },
  },
  folders: {
    missing: {
      where: (path) => `此对话的文件夹已不在 ${path}。它现在在哪里？`,
      follows: "该文件夹的其他对话和撤销记录会一并跟随。此前允许或信任的内容会重新询问。",
      lookAgain: "重新检查",
      locate: "查找…",
    },
    button: (name) => `文件夹：${name}`,
    none: "无文件夹",
    noneHelp: "在新的临时文件夹中工作",
    scratch: "临时文件夹",
    browse: "打开文件夹…",
    title: "打开文件夹",
    path: "文件夹路径",
    go: "转到",
    up: "上级文件夹",
    open: "打开",
    empty: "这里没有文件夹。",
    truncated: "还有文件夹未显示。输入路径即可前往。",
  },
  activity,
  effects,
  approval,
  question,
  elicitation,
  grants,
  settings,
  models,
  usage,
  permissions,
  sandbox,
  changes,
  diff,
  comments,
  undo,
  undoSettings,
  rewind,
  commit,
  queue,
  pause,
  recovery,
  compaction,
  commands,
  diagnostics,
  evidence,
  retold,
  notices,
  acceptance,
  subagents,
  options,
  memory,
  mcp,
  extensions,
  agents,
  codeTrust,
};
