import type { Messages } from "../messages.ts";
import { builtin } from "./builtin.ts";
import { count, exact } from "./count.ts";

const compact = (n: number): string => n.toLocaleString("zh-CN", { notation: "compact" }).replace(/(?=[万亿])/, " ");

function percent(part: number, whole: number): string {
  const share = (100 * part) / whole;
  return share > 0 && share < 1 ? "<1%" : `${Math.round(share)}%`;
}

function dollars(amount: number): string {
  if (amount > 0 && amount < 0.001) return "<$0.001";
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 3 : 2)}`;
}

const apis: Messages["models"]["apis"] = {
  chat_completions: "Chat Completions",
  responses: "Responses",
  gemini: "Gemini",
  anthropic: "Anthropic Messages",
  ollama: "Ollama",
  extension: "扩展自带",
  builtin: "Tiller 内置",
};

export const efforts: Messages["models"]["efforts"] = {
  none: "无",
  minimal: "极低",
  low: "低",
  medium: "中",
  high: "高",
  xhigh: "极高",
};

export const models: Messages["models"] = {
  place: (server, host) => `${server}（${host}）`,
  apis,
  efforts,
  list: {
    help: "新对话使用默认模型。任何对话都可以在输入框处切换模型。",
    empty: "暂无模型。添加一个即可开始对话。",
    add: "添加模型",
    default: "默认",
    makeDefault: "设为默认",
    disabled: "已停用",
    keysLost: "请重新输入密钥",
    keys: (n) => count(n, "个密钥"),
    from: (variable) => `来自 ${variable}`,
    enable: "启用",
    edit: "编辑",
    duplicate: "创建副本",
    delete: "删除",
    confirm: "删除此模型及其密钥？使用它的对话将改用默认模型。",
  },
  form: {
    edit: (name) => `编辑 ${name}`,
    provider: "提供商",
    address: "地址",
    addressExample: "https://example.com/v1",
    more: "更多设置",
    name: "配置名称",
    api: "API 类型",
    automatic: "自动",
    images: "图片输入",
    yes: "是",
    no: "否",
    tools: "工具调用",
    native: "原生",
    prompted: "提示词 JSON",
    effort: "推理强度",
    default: "默认",
    numbers: {
      contextWindow: "窗口（token）",
      maxOutputTokens: "输出上限",
      temperature: "温度",
      topP: "Top P",
      topK: "Top K",
      input: "输入",
      output: "输出",
      cachedInput: "缓存输入",
      cacheWrite: "缓存写入",
    },
    prices: "价格（美元/百万 token）",
    pricesIncomplete: "请在“更多设置”中同时填写输入和输出价格，或将所有价格留空。",
    headers: "额外请求头",
    headerName: "请求头名称",
    headerValue: "请求头的值",
    headerSaved: "已保存",
    headerAgain: "请重新输入",
    addHeader: "添加请求头",
    removeHeader: "移除此请求头",
    headersMoved: "地址已更改，请在“更多设置”中重新输入请求头的值。",
    save: "保存",
    start: "保存并开始",
  },
  keys: {
    label: "API 密钥",
    optional: "仅在服务器要求时填写",
    replace: (name) => `${name}。输入即可替换。`,
    saved: (hint) => (hint ? `已保存的密钥，尾号 ${hint}` : "已保存的密钥"),
    unsaved: (hint) => (hint ? `新密钥，尾号 ${hint}` : "新密钥"),
    inPool: (n) => (n === 0 ? "密钥池为空" : `密钥池中有 ${count(n, "个密钥")}`),
    pool: "密钥池",
    poolHelp: "某个密钥被拒绝或超出限额时，Tiller 会改用下一个。",
    inUse: "使用中",
    up: "上移",
    down: "下移",
    remove: "移除此密钥",
    another: "要添加的密钥",
    add: "添加",
    moved: "地址已更改，已保存的密钥将被丢弃。请重新输入。",
    lost: "无法在此解密已保存的密钥。请解锁钥匙串，或重新输入。",
  },
  picker: {
    label: "模型名称",
    placeholder: "搜索或输入名称",
    options: "可用模型",
    needsKey: "输入密钥后即可列出模型。",
    needsAddress: "输入地址后即可列出模型。",
    loading: "正在加载模型…",
    found: (n) => (n === 0 ? "服务器未列出任何模型。请输入名称。" : `有 ${count(n, "个模型")}可选。`),
    failed: (why) => `无法列出模型，但你可以直接输入名称。${why}`,
    reload: "重新列出模型",
    window: (tokens) => `${compact(tokens)} token`,
    images: "图片",
    prices: (input, output) => `输入 ${dollars(input)}，输出 ${dollars(output)}`,
  },
  test: {
    run: "测试连接",
    running: "正在发送一个简短的请求。本地服务器可能需要先加载模型…",
    works: (ms) => `已连接，用时 ${count(ms, "毫秒")}`,
    api: (api) => `${apis[api]} API`,
    callsTools: "工具调用正常",
    window: (tokens) => `窗口为 ${count(tokens, "token")}`,
    noCall: "模型没有调用工具。Tiller 可以在提示词中描述工具，并从模型的回答中读取调用。",
    usePrompted: "通过提示词调用工具",
    usesPrompted: "将在提示词中描述工具",
    failed: {
      address: "测试失败：地址有问题。",
      network: "测试失败：无法连接服务器。",
      key: "测试失败：密钥有问题。",
      model: "测试失败：模型有问题。",
    },
  },
  builtin,
  firstRun: {
    title: "欢迎使用 Tiller",
    help: "选择一个模型即可开始，以后还可以添加更多。",
    found: "本机",
    looking: "正在查找 Ollama、LM Studio 和 llama.cpp…",
    none: "未在 Ollama、LM Studio 或 llama.cpp 中找到模型。",
    again: "重新查找",
    noModels: "正在运行，但没有模型。请在其中下载或加载一个。",
    modelOf: (server) => `${server} 的模型`,
    use: "使用",
    useNamed: (name) => `使用 ${name}`,
    form: "连接提供商",
  },
  switch: {
    model: (name) => `模型：${name}`,
    none: "选择模型",
    manage: "管理模型…",
    effort: (name) => `推理强度：${name}`,
    effortDefault: "默认",
    effortUnset: "推理强度",
    changed: (model, effort) => `已切换到 ${model}${effort ? `，推理强度：${efforts[effort]}` : ""}`,
  },
  retry: {
    waiting: (seconds, attempt) => `${seconds} 秒后进行第 ${attempt} 次重试`,
    running: (attempt) => `正在进行第 ${attempt} 次重试…`,
  },
};

export const usage: Messages["usage"] = {
  chat: "此对话：",
  tokens: (input, output) => `输入 ${compact(input)} token · 输出 ${compact(output)}`,
  cached: (cached, input) => `缓存命中 ${percent(cached, input)}`,
  context: (used, window) => `上下文已用 ${percent(used, window)}`,
  contextSize: (used) => `上下文 ${compact(used)}`,
  cost: (amount, isPartial) => `${isPartial ? "至少 " : ""}${dollars(amount)}`,
  detail: (input, cached, output) =>
    `输入 ${count(input, "token")}（缓存命中 ${exact(cached)}），输出 ${count(output, "token")}。`,
  contextDetail: (used, window) => `上下文已用 ${count(used, "token")}${window ? `，上限为 ${exact(window)}` : ""}。`,
};
