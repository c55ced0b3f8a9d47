import type { Messages } from "../messages.ts";
import { count, exact } from "./count.ts";

export const changes: Messages["changes"] = {
  title: "更改",
  close: "关闭更改面板",
  resize: "更改面板的宽度",
  loading: "正在加载更改…",
  broken: "无法显示更改。请重新加载窗口后再试。",
  empty: "暂无更改",
  emptyHelp: "Tiller 通过编辑和命令所做的更改会显示在这里，供你审阅、保留或撤销。",
  scope: (name) => `更改范围：${name}`,
  oneTurn: "单个轮次",
  wholeChat: "整个对话",
  wholeChatHelp: "此对话所做的全部更改",
  turn: (number, title) => `第 ${number} 轮：${title}`,
  summary: (files, undone) => {
    if (files === 0) return `已撤销 ${count(undone, "项更改")}`;
    return `更改了 ${count(files, "个文件")}${undone ? `，已撤销 ${count(undone, "项")}` : ""}`;
  },
  files: "已更改的文件",
  kind: { created: "已创建", changed: "已更改", deleted: "已删除", moved: "已移动" },
  type: { link: "链接", folder: "文件夹", binary: "二进制", image: "图片", other: "未跟踪" },
  mode: "权限",
  modeChange: (before, after) => `权限从 ${before} 改为 ${after}。`,
  from: "移自",
  movedFrom: (path) => `从 ${path} 移至此处。`,
  uncertain: "可能是你改的",
  uncertainHelp: "此更改是在后台作业运行期间或崩溃之后发现的，可能是你自己做的。",
  gap: "无法撤销",
  undone: "已撤销",
  undoneHelp: "此更改已撤销。重做可恢复这里显示的内容。",
  review: "审阅",
  keep: "保留",
  kept: "已保留",
  undo: "撤销",
  redo: "重做",
  keepFile: "保留此文件的更改",
  undoFile: "撤销此文件的更改",
  redoFile: "重做此文件的更改",
  undoTurn: "撤销本轮",
  undoAll: "全部撤销",
  undoRest: "撤销其余",
  undoRestHelp: "撤销所有未保留的更改",
  undoBack: "撤销到此处",
  undoBackHelp: "撤销本轮及之后的所有轮次",
};

export const diff: Messages["diff"] = {
  label: (path) => `${path} 的差异`,
  unified: "内联",
  split: "并排",
  unfold: (lines) => `显示 ${count(lines, "行")}未更改的内容`,
  hunk: (position, total) => `第 ${position} 处更改，共 ${count(total, "处")}`,
  cut: (chars) => ` … 另有 ${count(chars, "个字符")}未显示`,
  lineEndings: (crlf) => (crlf ? "现在使用 CRLF 换行符。" : "不再使用 CRLF 换行符。"),
  finalNewline: (has) => (has ? "现在以换行符结尾。" : "不再以换行符结尾。"),
  before: "更改前",
  after: "更改后",
  brokenImage: "无法显示此图片",
  side: { absent: "原本不存在", gone: "已删除", folder: "文件夹", other: "未跟踪其内容" },
  text: (chars) => (chars ? `文本，${count(chars, "个字符")}` : "空文件"),
  link: "链接，指向",
  sized: {
    binary: (size) => `二进制文件，${size}`,
    large: (size) => `太大，无法显示，${size}`,
    unsaved: (size) => `内容未保存，${size}`,
  },
};

export const comments: Messages["comments"] = {
  add: (line, isRemoved) => `评论${isRemoved ? "已删除的" : ""}第 ${line} 行`,
  label: (path, line) => `对 ${path} 第 ${line} 行的评论`,
  placeholder: "这里需要怎么改？",
  remove: "移除此评论",
  count: (n) => count(n, "条评论"),
  send: "发送给 Tiller",
  busy: "本轮结束后即可发送评论。",
  intro: "请处理以下针对你所做更改的评论。",
  place: (path, line, isRemoved) => `${path}，${isRemoved ? "已删除的" : ""}第 ${line} 行：`,
};

export const undo: Messages["undo"] = {
  label: "撤销结果",
  busy: "正在还原文件…",
  done: {
    undo: (n) => (n ? `已还原 ${count(n, "个文件")}。` : "未撤销任何更改。"),
    redo: (n) => (n ? `已重做对 ${count(n, "个文件")}的更改。` : "未重做任何更改。"),
  },
  line: { undo: "已撤销", redo: "已重做" },
  what: (paths) =>
    paths.length === 0 ? "文件更改" : `${paths.slice(0, 3).join("、")} ${paths.length > 3 ? "等文件" : ""}的更改`,
  merged: (n) => `${count(n, "个文件")}保留了后来的编辑：`,
  conflicts: (n) => `${count(n, "个文件")}未作改动：`,
  uncertain: (n) => `有 ${count(n, "项更改")}可能是你自己做的，Tiller 需要先确认：`,
  confirm: () => "一并撤销",
  more: (n) => `再显示 ${count(n, "项")}`,
  gaps: "撤销未涵盖的内容",
  allowShare: "复制此共享以供撤销",
  shareAllowed: "Tiller 已获准复制此共享，复制已开始。",
};

export const undoSettings: Messages["undoSettings"] = {
  loading: "正在统计…",
  help: "文件被更改之前，Tiller 会先将其内容保存到自己的数据文件夹。无需 Git。",
  disk: "磁盘用量",
  used: (used, budget) => `${used} / ${budget}`,
  diskHelp: "超出配额后，最早保存的内容会被移除，相应的更改将无法再撤销。",
};

export const rewind: Messages["rewind"] = {
  action: { edit: "编辑", regenerate: "重新生成", fork: "从此处分叉" },
  title: { edit: "编辑此消息", regenerate: "重新生成此回答", fork: "从此处分叉" },
  help: {
    edit: "对话将从这条消息重新开始，其后的内容会从对话中移除。",
    regenerate: "Tiller 将重新回答这条消息，原回答及其后的内容会从对话中移除。",
    fork: "新对话将包含这条消息之前的全部内容。两个对话在同一文件夹中工作。",
  },
  submit: { edit: "重新发送", regenerate: "重新生成", fork: "分叉" },
  text: "编辑后的消息",
  masked: "这条消息中的机密已隐藏。如果 Tiller 需要它，请重新输入。",
  restore: "同时还原文件",
  restoreHelp: (turns) => `撤销从此处起 ${count(turns, "轮")}所做的更改。你自己的编辑会保留。`,
};

export const commit: Messages["commit"] = {
  open: "提交…",
  title: "提交",
  loading: "正在查询 git…",
  files: "要提交的文件",
  chosen: (n, total) => `已选 ${exact(n)}/${count(total, "个文件")}`,
  nothing: "这些文件与上次提交相比均无差异。",
  alsoYours: "也含你的编辑",
  alsoYoursHelp: "将提交整个文件，包括你自己对它的更改。",
  message: "提交信息",
  newBranch: "提交到新分支",
  branch: "分支名称",
  help: (branch) => `${branch ? `当前分支为 ${branch}` : "当前处于分离 HEAD 状态"}。你暂存的其他内容仍保持暂存。`,
  submit: "提交",
  running: "正在提交。你的 git 钩子正在运行…",
  failed: "未提交任何内容。提交信息已保留。",
  output: "git 的输出",
  done: (hash, branch) => `已提交 ${hash.slice(0, 7)}${branch ? ` 到 ${branch}` : ""}。`,
  finish: "完成",
};
