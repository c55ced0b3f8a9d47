import type { Messages } from "../messages.ts";
import { actions, count, decimal, files, form, images, items, times, tools } from "./count.ts";

/** A participle that agrees with a number of things: «прочитан 1 файл», «прочитано 5 файлов». */
const agreed = (n: number, one: string, more: string): string => form(n, one, more, more);
const pages = (n: number): string => count(n, "страница", "страницы", "страниц");
const jobs = (n: number): string => count(n, "задание", "задания", "заданий");

export const activity: Messages["activity"] = {
  kinds: {
    read: { verb: "Чтение", doing: "Читает", done: (n) => `${agreed(n, "прочитан", "прочитано")} ${files(n)}` },
    image: { verb: "Просмотр", doing: "Смотрит", done: (n) => `просмотрено ${images(n)}` },
    list: {
      verb: "Список",
      doing: "Просматривает",
      done: (n) => `${agreed(n, "просмотрена", "просмотрено")} ${count(n, "папка", "папки", "папок")}`,
    },
    search: { verb: "Поиск", doing: "Ищет", done: (n) => `выполнен поиск${n === 1 ? "" : ` (${times(n)})`}` },
    find: { verb: "Поиск файлов", doing: "Ищет", done: () => "выполнен поиск файлов" },
    edit: { verb: "Правка", doing: "Правит", done: (n) => `${agreed(n, "изменён", "изменено")} ${files(n)}` },
    create: { verb: "Создание", doing: "Создаёт", done: (n) => `${agreed(n, "создан", "создано")} ${files(n)}` },
    patch: {
      verb: "Патч",
      doing: "Применяет патч:",
      done: (n) => `патчем ${agreed(n, "изменён", "изменено")} ${files(n)}`,
    },
    move: {
      verb: "Перемещение",
      doing: "Перемещает",
      done: (n) => `${agreed(n, "перемещён", "перемещено")} ${items(n)}`,
    },
    delete: { verb: "Удаление", doing: "Удаляет", done: (n) => `${agreed(n, "удалён", "удалено")} ${items(n)}` },
    command: {
      verb: "Команда",
      doing: "Выполняет",
      done: (n) => `${agreed(n, "выполнена", "выполнено")} ${count(n, "команда", "команды", "команд")}`,
    },
    startJob: { verb: "Запуск задания", doing: "Запускает", done: (n) => `запущено ${jobs(n)}` },
    listJobs: { verb: "Список заданий", doing: "Получает список заданий", done: () => "получен список заданий" },
    readJob: { verb: "Вывод задания", doing: "Читает вывод задания", done: (n) => `проверено ${jobs(n)}` },
    waitJob: {
      verb: "Ожидание задания",
      doing: "Ждёт задание",
      done: (n) => `ожидание ${count(n, "задания", "заданий", "заданий")}`,
    },
    stopJob: { verb: "Остановка задания", doing: "Останавливает задание", done: (n) => `остановлено ${jobs(n)}` },
    output: { verb: "Сохранённый вывод", doing: "Читает сохранённый вывод", done: () => "прочитан сохранённый вывод" },
    system: { verb: "Проверка системы", doing: "Проверяет систему", done: () => "проверена система" },
    processes: { verb: "Список процессов", doing: "Получает список процессов", done: () => "получен список процессов" },
    stop: {
      verb: "Остановка процесса",
      doing: "Останавливает",
      done: (n) => `${agreed(n, "остановлен", "остановлено")} ${count(n, "процесс", "процесса", "процессов")}`,
    },
    question: {
      verb: "Вопрос",
      doing: "Спрашивает",
      done: (n) => `${agreed(n, "задан", "задано")} ${count(n, "вопрос", "вопроса", "вопросов")}`,
    },
    delegate: { verb: "Исследование", doing: "Исследует", done: () => "проведено исследование с субагентами" },
    webSearch: {
      verb: "Поиск в интернете",
      doing: "Ищет в интернете",
      done: (n) => `выполнен поиск в интернете${n === 1 ? "" : ` (${times(n)})`}`,
    },
    fetch: { verb: "Загрузка", doing: "Загружает", done: (n) => `${agreed(n, "загружена", "загружено")} ${pages(n)}` },
    download: { verb: "Скачивание", doing: "Скачивает", done: (n) => `${agreed(n, "скачан", "скачано")} ${files(n)}` },
    look: { verb: "Просмотр", doing: "Смотрит", done: (n) => `${agreed(n, "просмотрена", "просмотрено")} ${pages(n)}` },
    scroll: { verb: "Прокрутка", doing: "Прокручивает", done: () => "прокручена страница" },
    back: { verb: "Назад с", doing: "Возвращается с", done: () => "выполнен переход назад" },
    open: { verb: "Открытие", doing: "Открывает", done: (n) => `${agreed(n, "открыта", "открыто")} ${pages(n)}` },
    click: { verb: "Нажатие", doing: "Нажимает", done: (n) => count(n, "нажатие", "нажатия", "нажатий") },
    type: { verb: "Ввод в", doing: "Вводит текст в", done: (n) => `заполнено ${count(n, "поле", "поля", "полей")}` },
    select: {
      verb: "Выбор в",
      doing: "Выбирает в",
      done: (n) => `${agreed(n, "выбран", "выбрано")} ${count(n, "вариант", "варианта", "вариантов")}`,
    },
    skill: {
      verb: "Навык",
      doing: "Загружает навык",
      done: (n) => `${agreed(n, "применён", "применено")} ${count(n, "навык", "навыка", "навыков")}`,
    },
    findTools: { verb: "Поиск инструментов", doing: "Ищет инструменты:", done: () => "выполнен поиск инструментов" },
    external: {
      verb: "Вызов",
      doing: "Вызывает",
      done: (_, servers) => `обращение к ${new Intl.ListFormat("ru").format(servers)}`,
    },
    other: { verb: "Вызов", doing: "Вызывает", done: (n) => `${agreed(n, "вызван", "вызвано")} ${tools(n)}` },
  },
  notDone: {
    queued: (n) => `${actions(n)} в очереди`,
    waiting: (n) => `${actions(n)} ${agreed(n, "ждёт", "ждут")} подтверждения`,
    asking: () => "нужен ваш ответ",
    running: (n) => `${actions(n)} ${agreed(n, "выполняется", "выполняются")}`,
    error: (n) => `${actions(n)} с ошибкой`,
    denied: (n) => `${actions(n)} отклонено`,
    cancelled: (n) => `${actions(n)} остановлено`,
    unknown: (n) => `${actions(n)} с неизвестным итогом`,
  },
  state: {
    queued: "В очереди",
    waiting: "Ждёт подтверждения",
    asking: "Ждёт ответа",
    running: "Выполняется",
    error: "Ошибка",
    denied: "Отклонено",
    cancelled: "Остановлено",
    unknown: "Итог неизвестен",
  },
  exitCode: (code) => `код ${code}`,
  duration: (ms) => (ms < 1000 ? `${Math.round(ms)} мс` : `${decimal(ms / 1000)} с`),
  note: (note) => `Ваше пояснение: ${note}`,
  output: "Вывод",
  sources: "Источники",
  moreSources: (n) => `ещё ${n}`,
  image: "Изображение от инструмента",
  enlarge: "Показать в полном размере",
  imageLost: (why) => `Не удалось показать изображение. ${why}`,
};
