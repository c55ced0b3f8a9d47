import type { Messages } from "../messages.ts";
import { count, items } from "./count.ts";

const chats = (n: number): string => count(n, "чат", "чата", "чатов");

export const library: Messages["library"] = {
  pinned: "Закреплённые",
  noFolder: "Без папки",
  unseen: "Завершён, не просмотрен",
  menu: "Действия с чатом",
  newChatIn: (folder) => `Новый чат в ${folder}`,
  search: {
    label: "Поиск по чатам",
    clear: "Очистить поиск",
    searching: "Ищем…",
    indexing: "Ещё читаем старые чаты…",
    none: "Чатов с такими словами нет. Сократите запрос.",
    found: chats,
    more: (n) => `Здесь только ${chats(n)}. Добавьте слово, чтобы сузить поиск.`,
    matches: (n) => `Найдено ${count(n, "сообщение", "сообщения", "сообщений")}`,
  },
  short: {
    rename: "Переименовать…",
    pin: "Закрепить",
    unpin: "Открепить",
    export: "Экспорт в Markdown…",
    delete: "Удалить…",
  },
  actions: {
    rename: "Переименовать чат…",
    pin: "Закрепить чат",
    unpin: "Открепить чат",
    export: "Экспорт чата в Markdown…",
    delete: "Удалить чат…",
    next: "Следующий чат",
    previous: "Предыдущий чат",
  },
  rename: { title: "Переименовать чат", field: "Название", submit: "Переименовать" },
  delete: {
    title: "Удалить этот чат?",
    help: "Его сообщения, журналы и история для отката будут стёрты, в том числе из резервных копий Tiller. Это необратимо.",
    filesStay: "Файлы в вашей папке останутся как есть.",
    running: "Чат ещё работает и будет остановлен.",
    scratch: (n) => `Его временная папка тоже будет удалена, а в ней ${items(n)}. Скопируйте то, что хотите сохранить.`,
    submit: "Удалить",
    unfinished: (reason) =>
      `Чат удалён, но часть его данных пока не удалось стереть. Tiller продолжит попытки. ${reason}`,
  },
  notifications: {
    label: "Уведомления",
    blocked: "Браузер блокирует уведомления Tiller. Разрешите их в настройках этого сайта.",
    waiting: "Tiller ждёт вашего ответа.",
    idle: "Ход завершён. Посмотрите результат.",
    interrupted: "Ход прерван.",
  },
};
