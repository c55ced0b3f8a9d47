import type { Messages } from "../messages.ts";

export const finding: Messages["finding"] = {
  find: {
    title: "Найти в чате",
    position: (at, total) => `${at} из ${total}`,
    none: "Нет совпадений",
    searching: "Ищем…",
    previous: "Предыдущее совпадение",
    next: "Следующее совпадение",
    close: "Закрыть поиск",
  },
  earlier: { failed: "Не удалось загрузить более ранние сообщения.", retry: "Повторить" },
};
