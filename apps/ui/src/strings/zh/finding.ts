import type { Messages } from "../messages.ts";

export const finding: Messages["finding"] = {
  find: {
    title: "在对话中查找",
    position: (at, total) => `${at}/${total}`,
    none: "无匹配项",
    searching: "正在搜索…",
    previous: "上一个匹配项",
    next: "下一个匹配项",
    close: "关闭查找",
  },
  earlier: { failed: "无法加载更早的消息。", retry: "重试" },
};
