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

  punctuation: { space: " ", stop: ".", comma: ", ", semicolon: "; " },
  common: {
    cancel: "Отмена",
    close: "Закрыть",
    dismiss: "Скрыть",
    copy: "Копировать",
    copied: "Скопировано",
    stop: "Стоп",
  },
  app: {
    name: "Tiller",
    loading: "Подключаемся к Tiller…",
    noToken: "Для этой страницы нужна ссылка доступа",
    wrongToken: "Эта ссылка больше не действует",
    tokenHelp:
      "Откройте полный адрес, который Tiller вывел при запуске. Он оканчивается на #token=… и меняется при каждом запуске.",
    crashed: "В этом окне произошла ошибка",
    crashedHelp: "Ваши чаты сохранены. Перезагрузите окно, чтобы продолжить.",
    reload: "Перезагрузить",
    reconnecting: "Связь с Tiller потеряна. Переподключаемся…",
    restarting: "Ядро Tiller остановилось и перезапускается. Ваши чаты сохранены.",
    failed: "Не удалось перезапустить ядро Tiller. Закройте Tiller и откройте снова.",
  },
  sidebar: {
    chats: "Чаты",
    newChat: "Новый чат",
    empty: "Здесь появятся ваши чаты.",
    settings: "Настройки",
    toggle: "Показать или скрыть чаты",
    status: { running: "Работает", waiting: "Ждёт вас", interrupted: "Прерван" },
  },
  chat: {
    welcome: "Над чем поработаем?",
    welcomeIn: (folder) => `Tiller может читать и править файлы и выполнять команды в ${folder}.`,
    welcomeScratch: "Выберите рабочую папку или просто спросите — будет создана временная.",
    loading: "Загружаем чат…",
  },
  transcript: {
    label: "Разговор",
    latest: "К последнему сообщению",
    working: "Работает…",
    loadingModel: "Модель загружается и читает запрос…",
    closing: "Пишет итоговый отчёт…",
    thinking: "Думает…",
    reasoning: "Рассуждения",
    cutOff: {
      interrupted: "Здесь ответ прерван.",
      length: "Здесь модель достигла лимита ответа.",
      content_filter: "Ответ оборвал фильтр контента у провайдера.",
    },
    stopped: "Остановлено",
    failed: "Ход завершился ошибкой.",
    limit: "Ход остановлен по лимиту.",
    retry: "Повторить",
    continue: "Продолжить",
    continued: "Продолжено",
    modelSettings: "Настройки модели",
    image: (description) => (description ? `Изображение: ${description}` : "Изображение"),
  },
  composer: {
    label: "Сообщение",
    placeholder: "Поручите что-нибудь Tiller",
    busyPlaceholder: "Сообщение в очередь или чтобы направить ход. Esc — стоп.",
    askingPlaceholder: "Или напишите в очередь либо направьте ход",
    pausedPlaceholder: "Направьте приостановленный ход или начните новый сообщением",
    queue: "В очередь",
    queueHelp: "Отправить после этого хода",
    steer: "Направить",
    send: "Отправить",
    mode: (name) => `Режим: ${name}`,
    modes: {
      "read-only": { name: "Только чтение", help: "Читает и изучает. Ничего не меняет." },
      ask: {
        name: "Спрашивать",
        help: "Спрашивает перед каждой правкой и каждой командой, которая может что-то изменить.",
      },
      edits: {
        name: "Разрешить правки",
        help: "Правит эту папку и выполняет команды в песочнице. Спрашивает перед удалением, выходом в сеть или за пределы папки и песочницы.",
      },
      auto: {
        name: "Авто",
        help: "Также читает вне этой папки и удаляет то, что можно вернуть откатом. По-прежнему спрашивает о прочих удалениях, секретах, сети и выходе из песочницы.",
      },
    },
  },
  folders: {
    missing: {
      where: (path) => `Папки этого чата больше нет по пути ${path}. Где она теперь?`,
      follows: "Другие её чаты и история отката перейдут вместе с ней. Разрешения и доверие Tiller запросит заново.",
      lookAgain: "Проверить снова",
      locate: "Указать…",
    },
    button: (name) => `Папка: ${name}`,
    none: "Без папки",
    noneHelp: "Работать в новой временной папке",
    scratch: "Временная папка",
    browse: "Открыть папку…",
    title: "Открыть папку",
    path: "Путь к папке",
    go: "Перейти",
    up: "На уровень выше",
    open: "Открыть",
    empty: "Здесь нет папок.",
    truncated: "Показаны не все папки. Введите путь, чтобы открыть нужную.",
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
