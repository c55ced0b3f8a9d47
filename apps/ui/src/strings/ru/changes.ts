import type { Messages } from "../messages.ts";
import { characters, count, exact, files, form, inFiles, ofFiles } from "./count.ts";

export const changes: Messages["changes"] = {
  title: "Изменения",
  close: "Закрыть изменения",
  resize: "Ширина панели изменений",
  loading: "Загружаем изменения…",
  broken: "Не удалось показать изменения. Перезагрузите окно.",
  empty: "Изменений пока нет",
  emptyHelp: "Здесь появится всё, что изменят правки и команды Tiller. Это можно просмотреть, оставить или откатить.",
  scope: (name) => `Изменения: ${name}`,
  oneTurn: "Один ход",
  wholeChat: "Весь чат",
  wholeChatHelp: "Всё, что изменил этот чат",
  turn: (number, title) => `Ход ${number}: ${title}`,
  summary: (n, undone) => {
    if (n === 0) return `Откат ${count(undone, "изменения", "изменений", "изменений")}`;
    return `${form(n, "Изменён", "Изменено", "Изменено")} ${files(n)}${undone ? `, откачено: ${exact(undone)}` : ""}`;
  },
  files: "Изменённые файлы",
  kind: { created: "Создан", changed: "Изменён", deleted: "Удалён", moved: "Перемещён" },
  type: { link: "Ссылка", folder: "Папка", binary: "Двоичный", image: "Изображение", other: "Не отслеживается" },
  mode: "Права",
  modeChange: (before, after) => `Права доступа изменены с ${before} на ${after}.`,
  from: "из",
  movedFrom: (path) => `Перемещён сюда из ${path}.`,
  uncertain: "Возможно, ваше",
  uncertainHelp: "Изменение замечено во время фонового задания или после сбоя, так что его могли внести вы.",
  gap: "Нельзя откатить",
  undone: "Откачено",
  undoneHelp: "Это изменение откачено. Кнопка «Вернуть» восстановит то, что показано здесь.",
  review: "Просмотреть",
  keep: "Оставить",
  kept: "Оставлено",
  undo: "Откатить",
  redo: "Вернуть",
  keepFile: "Оставить этот файл",
  undoFile: "Откатить этот файл",
  redoFile: "Вернуть изменения файла",
  undoTurn: "Откатить ход",
  undoAll: "Откатить всё",
  undoRest: "Откатить остальное",
  undoRestHelp: "Откатить всё, что вы не оставили",
  undoBack: "Откатить до этого места",
  undoBackHelp: "Откатить этот ход и все следующие",
};

export const diff: Messages["diff"] = {
  label: (path) => `Различия в ${path}`,
  unified: "Вместе",
  split: "Рядом",
  unfold: (n) => `Показать ${count(n, "строку", "строки", "строк")} без изменений`,
  hunk: (position, total) => `Изменение ${position} из ${exact(total)}`,
  cut: (chars) => ` … и ещё ${characters(chars)}`,
  lineEndings: (crlf) => (crlf ? "Теперь окончания строк — CRLF." : "Окончания строк больше не CRLF."),
  finalNewline: (has) => (has ? "Теперь в конце есть перевод строки." : "В конце больше нет перевода строки."),
  before: "До",
  after: "После",
  brokenImage: "Не удаётся показать изображение",
  side: { absent: "Не существовал", gone: "Удалён", folder: "Папка", other: "Содержимое не отслеживается" },
  text: (chars) => (chars ? `Текст, ${characters(chars)}` : "Пустой файл"),
  link: "Ссылка на",
  sized: {
    binary: (size) => `Двоичный файл, ${size}`,
    large: (size) => `Слишком велик для показа, ${size}`,
    unsaved: (size) => `Содержимое не сохранено, ${size}`,
  },
};

export const comments: Messages["comments"] = {
  add: (line, isRemoved) => `Комментировать ${isRemoved ? "удалённую " : ""}строку ${line}`,
  label: (path, line) => `Комментарий к ${path}, строка ${line}`,
  placeholder: "Что здесь нужно изменить?",
  remove: "Удалить комментарий",
  count: (n) => count(n, "комментарий", "комментария", "комментариев"),
  send: "Отправить Tiller",
  busy: "Комментарии можно будет отправить после этого хода.",
  intro: "Учти эти комментарии к твоим изменениям.",
  place: (path, line, isRemoved) => `${path}, ${isRemoved ? "удалённая " : ""}строка ${line}:`,
};

export const undo: Messages["undo"] = {
  label: "Результат отката",
  busy: "Восстанавливаем файлы…",
  done: {
    undo: (n) =>
      n ? `${form(n, "Восстановлен", "Восстановлено", "Восстановлено")} ${files(n)}.` : "Ничего не откачено.",
    redo: (n) => (n ? `Возвращены изменения в ${inFiles(n)}.` : "Ничего не возвращено."),
  },
  line: { undo: "Откачены", redo: "Возвращены" },
  what: (paths) => `изменения в ${paths.slice(0, 3).join(", ") || "файлах"}${paths.length > 3 ? " и других" : ""}`,
  merged: (n) => `Более поздние правки сохранены в ${inFiles(n)}:`,
  conflicts: (n) => `${files(n)} не ${form(n, "затронут", "затронуты", "затронуты")}:`,
  uncertain: (n) =>
    `${count(n, "изменение", "изменения", "изменений")} могли внести вы, поэтому Tiller сначала спрашивает:`,
  confirm: (n) => (n === 1 ? "Откатить и его" : "Откатить и их"),
  more: (n) => `Показать ещё ${exact(n)}`,
  gaps: "Чего откат не затрагивает",
  allowShare: "Копировать сетевую папку для отката",
  shareAllowed: "Копирование сетевой папки разрешено и уже началось.",
};

export const undoSettings: Messages["undoSettings"] = {
  loading: "Подсчитываем…",
  help: "Перед любым изменением файла Tiller сохраняет его содержимое в своей папке данных. Git не нужен.",
  disk: "Занято на диске",
  used: (used, budget) => `${used} из ${budget}`,
  diskHelp: "При превышении лимита самые старые копии удаляются, и эти изменения уже нельзя откатить.",
};

export const rewind: Messages["rewind"] = {
  action: { edit: "Изменить", regenerate: "Ответить заново", fork: "Ответвить отсюда" },
  title: { edit: "Изменить сообщение", regenerate: "Получить ответ заново", fork: "Ответвить отсюда" },
  help: {
    edit: "Чат продолжится с этого сообщения. Всё, что было после него, уйдёт из разговора.",
    regenerate: "Tiller ответит на это сообщение заново. Прежний ответ и всё после него уйдут из разговора.",
    fork: "В новый чат попадёт всё, что было до этого сообщения. Оба чата работают в одной папке.",
  },
  submit: { edit: "Отправить снова", regenerate: "Ответить заново", fork: "Ответвить" },
  text: "Изменённое сообщение",
  masked: "Секрет в этом сообщении скрыт. Введите его снова, если он нужен Tiller.",
  restore: "Восстановить и файлы",
  restoreHelp: (turns) =>
    `Откатит изменения за ${count(turns, "ход", "хода", "ходов")}, начиная с этого места. Ваши правки сохранятся.`,
};

export const commit: Messages["commit"] = {
  open: "Коммит…",
  title: "Коммит",
  loading: "Запрашиваем git…",
  files: "Файлы для коммита",
  chosen: (n, total) => `${exact(n)} из ${ofFiles(total)}`,
  nothing: "Ни один из этих файлов не отличается от последнего коммита.",
  alsoYours: "Есть и ваши правки",
  alsoYoursHelp: "Файл попадёт в коммит целиком, вместе с вашими правками.",
  message: "Сообщение коммита",
  newBranch: "В новой ветке",
  branch: "Имя ветки",
  help: (branch) =>
    `${branch ? `В ветке ${branch}` : "В состоянии detached HEAD"}. Всё остальное, что вы добавили в индекс, останется в нём.`,
  submit: "Создать коммит",
  running: "Создаём коммит. Выполняются ваши хуки git…",
  failed: "Коммит не создан. Ваше сообщение сохранено.",
  output: "Вывод git",
  done: (hash, branch) => `Создан коммит ${hash.slice(0, 7)}${branch ? ` в ветке ${branch}` : ""}.`,
  finish: "Готово",
};
