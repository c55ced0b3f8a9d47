import type { Messages } from "../messages.ts";

const number = (n: number): string => n.toLocaleString("zh-CN", { maximumFractionDigits: 1 });

export const composing: Messages["composing"] = {
  attach: "添加附件",
  attachHelp: (count, megabytes) =>
    `可添加图片、文本、PDF、DOCX 或 XLSX：最多 ${count} 个文件，每个不超过 ${megabytes} MB`,
  attachments: "附件",
  view: (name) => `查看 ${name}`,
  remove: (name) => `移除 ${name}`,
  reading: "正在读取…",
  showMore: "显示更多",
  dismiss: "关闭",
  drop: "拖放文件以添加为附件",
  tooMany: (limit, names) => `每条消息最多可带 ${limit} 个附件。未添加：${names}`,
  tooLarge: (name, megabytes) => `${name} 超过了 ${megabytes} MB。请改为把它的路径告诉 Tiller。`,
  isFolder: (name) => `${name} 是文件夹。输入 @ 可引用工作区中的文件夹。`,
  badImage: (name) => `无法将 ${name} 作为图片打开。请另存为 PNG 或 JPEG 后重试。`,
  noImages: (model) => `${model} 不支持图片。请移除图片或换一个模型。如果它其实支持，请在其设置中开启“图片输入”。`,
  modelSettings: "模型设置",
  longName: "长文本",
  willAttach: (limit) => `内容超过 ${number(limit)} 个字符，将作为附件发送，不会截断。`,
  didAttach: (limit) => `该文本超过 ${number(limit)} 个字符，已转为附件，没有截断。`,
  attachNow: "立即转为附件",
  files: {
    label: "文件和文件夹",
    none: "没有匹配的文件或文件夹。",
    noFolder: "选择文件夹后即可引用其中的文件。",
    partial: "此文件夹很大，只搜索了其中一部分。",
  },
};
