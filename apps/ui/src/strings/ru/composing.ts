import type { Messages } from "../messages.ts";
import { count, ofCharacters, ofFiles } from "./count.ts";

export const composing: Messages["composing"] = {
  attach: "Прикрепить файлы",
  attachHelp: (n, megabytes) =>
    `Прикрепить изображения, текст, PDF, DOCX или XLSX: до ${ofFiles(n)} по ${megabytes} МБ`,
  attachments: "Вложения",
  view: (name) => `Посмотреть ${name}`,
  remove: (name) => `Убрать ${name}`,
  reading: "Читаем…",
  showMore: "Показать ещё",
  dismiss: "Скрыть",
  drop: "Отпустите файлы, чтобы прикрепить их",
  tooMany: (limit, names) =>
    `В сообщении может быть до ${count(limit, "вложения", "вложений", "вложений")}. Не прикреплено: ${names}`,
  tooLarge: (name, megabytes) => `Файл ${name} больше ${megabytes} МБ. Укажите Tiller путь к нему.`,
  isFolder: (name) => `${name} — папка. Введите @, чтобы упомянуть папку внутри рабочей.`,
  badImage: (name) => `Не удаётся открыть ${name} как изображение. Сохраните его в PNG или JPEG и повторите.`,
  noImages: (model) =>
    `${model} не принимает изображения. Уберите их или выберите другую модель. Если она всё же их принимает, включите «Приём изображений» в её настройках.`,
  modelSettings: "Настройки модели",
  longName: "Длинный текст",
  willAttach: (limit) => `Текст длиннее ${ofCharacters(limit)}, поэтому будет отправлен вложением, без сокращений.`,
  didAttach: (limit) => `Текст длиннее ${ofCharacters(limit)}, поэтому стал вложением, без сокращений.`,
  attachNow: "Прикрепить сейчас",
  files: {
    label: "Файлы и папки",
    none: "Подходящих файлов и папок нет.",
    noFolder: "Выберите папку, чтобы упоминать её файлы.",
    partial: "Папка очень большая, поэтому поиск охватил только её часть.",
  },
};
