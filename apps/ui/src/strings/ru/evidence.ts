import type { Messages } from "../messages.ts";
import { count, exact, times, tokens } from "./count.ts";

const MAX_NAMED = 20;

const time = (seconds: number): string => (seconds < 120 ? `${exact(seconds)} с` : `${Math.round(seconds / 60)} мин`);

export const evidence: Messages["evidence"] = {
  label: "Проверки",
  verdicts: {
    passed: "Проверки пройдены",
    failed: "Проверки не пройдены",
    unverified: "Не проверено",
    not_applicable: "Нечего проверять",
  },
  skipped: "Проверки пропущены",
  running: "Идут проверки",
  preparing: "Копируем рабочую папку…",
  place: (index, total) => `Проверка ${index} из ${total}`,
  phases: {
    now: "с изменениями",
    before: "на прежних файлах, для сравнения",
    again: "ещё раз, чтобы выявить нестабильные тесты",
  },
  inFolder: (folder) => `в ${folder}`,
  skip: "Пропустить",
  unsandboxed: "Вне песочницы",
  unsandboxedHelp: "Эти проверки выполнены вне песочницы с вашего разрешения.",
  stale: "Устарело",
  staleHelp: "С тех пор файлы изменились, и результат может быть другим.",
  runAgain: "Запустить снова",
  rounds: { sentBack: "возвращено агенту", superseded: "в прошлой попытке" },
  round: (title, round, headline) => `${title}, ${round}: ${headline}`,
  outcomes: { passed: "Пройдена", failed: "Не пройдена", unverified: "Не проверено", empty: "Нечего проверять" },
  passed: (n) => `пройдено: ${exact(n)}`,
  findings: {
    newFailures: { title: "Новые падения", short: "нов." },
    lost: { title: "Удалены или пропущены", short: "утрач." },
    flaky: { title: "Нестабильные: упали, затем прошли", short: "нестаб." },
    fixed: { title: "Исправлены", short: "испр." },
    oldFailures: { title: "Падали и раньше", short: "стар." },
  },
  times,
  output: (exitCode) => `Вывод, код ${exitCode}`,
  more: (n) => `и ещё ${exact(n)}`,
  slow: (seconds) =>
    seconds
      ? `Эти проверки занимают около ${time(seconds)}, поэтому ждут вашего решения.`
      : "Эти проверки долгие, поэтому ждут вашего решения.",
  runSlow: "Запустить",
  host: "Запустить их вне песочницы?",
  hostHelp:
    "Они выполняют код проекта с изменениями агента во временной копии. Их ничто не ограничивает: доступны все ваши файлы и сеть.",
  runOnHost: "Запустить вне песочницы",
  notSeen: "Агент не видел этот результат.",
  sendToAgent: "Отправить агенту",
  fixRequest: ({ checks }) =>
    [
      "После твоих изменений эти проверки не проходят. Найди причину и исправь.",
      ...checks
        .filter(({ outcome }) => outcome === "failed")
        .map(({ command, project, newFailures }) =>
          [
            project ? `${command} (в ${project})` : command,
            ...newFailures.first.slice(0, MAX_NAMED).map(({ id }) => `- ${id}`),
          ].join("\n"),
        ),
    ].join("\n\n"),
  busy: "Проверки можно запускать между ходами. Ход, который меняет код, запускает их сам.",
  empty: "Проверять пока нечего.",
};

export const acceptance: Messages["acceptance"] = {
  label: "Приёмка",
  statuses: {
    passed: "Приёмка пройдена",
    failed: "Приёмка не пройдена",
    inconclusive: "Итог приёмки неясен",
    skipped: "Приёмка пропущена",
  },
  offered: "Независимая приёмка",
  offerHelp: "Отдельный агент проверит, отвечает ли изменение вашему запросу.",
  run: "Запустить приёмку",
  running: "Отдельный агент тестирует изменение",
  host: "Разрешить тестировщику работать вне песочницы?",
  hostHelp:
    "Он сам выбирает команды и выполняет их во временной копии, не спрашивая о каждой. Им доступны все ваши файлы и сеть.",
  runOnHost: "Тестировать вне песочницы",
  starting: "Читает ваш запрос и изменения…",
  requirements: { passed: "Выполнено", failed: "Не выполнено", untested: "Не проверено" },
  cited: "Проверено командой",
  wrote: (n) => `Агент написал ${count(n, "файл", "файла", "файлов")} с тестами в своей копии.`,
  readTests: "Открыть тесты",
  fixRequest: ({ requirements }) =>
    [
      "Независимая приёмка показала, что эти требования не выполнены. Найди причину и исправь.",
      ...requirements.filter(({ status }) => status === "failed").map(({ text, note }) => `- ${text} (${note})`),
    ].join("\n"),
  tests: {
    title: "Приёмочные тесты",
    help: "Оставленный файл копируется в вашу папку. Откат уберёт его.",
    loading: "Загружаем тесты…",
    keep: "Оставить",
    keepAll: "Оставить все",
    kept: "Оставлен",
    exists: "В вашей папке уже есть файл с таким именем",
  },
};

export const subagents: Messages["subagents"] = {
  starting: "Запуск…",
  spent: (steps, used) => `${count(steps, "шаг", "шага", "шагов")} · ${tokens(used)}`,
  statuses: { completed: "Готово", failed: "Ошибка", cancelled: "Остановлен", limit: "Шаги исчерпаны" },
};

export const options: Messages["options"] = {
  label: "Приёмка и субагенты",
  acceptance: {
    title: "Независимая приёмка",
    choices: {
      auto: {
        name: "Для крупных изменений",
        help: "Их тестирует отдельный агент. С локальной моделью приёмка только предлагается.",
      },
      always: { name: "Всегда", help: "После каждого изменения кода." },
      off: { name: "Выключена", help: "Проверки самого проекта всё равно выполняются." },
    },
  },
  subagents: {
    title: "Субагенты",
    choices: {
      smart: { name: "Когда полезно", help: "Модель может поручить чтение и поиск субагентам, не более чем трём." },
      on: { name: "Предпочитать", help: "Модель просят поручать исследования им." },
      off: { name: "Выключены", help: "Основной агент всё читает сам." },
    },
  },
};

export const memory: Messages["memory"] = {
  recalled: (n) => `Tiller вспомнил ${count(n, "урок", "урока", "уроков")}`,
  learned: (n) => `Tiller усвоил ${count(n, "урок", "урока", "уроков")}`,
  manage: "Управление памятью",
  disputed: "Есть противоречие",
  help: "Уроки из работы, прошедшей независимую приёмку. Несколько подходящих добавляются к новой задаче в той же папке — только для справки, а не как указания.",
  shared: "Они хранятся в PostgreSQL вашей команды, поэтому правка или удаление коснётся всех.",
  search: "Поиск по урокам",
  loading: "Загружаем уроки…",
  empty: "Уроков пока нет",
  emptyHelp:
    "Tiller учится, когда изменение проходит приёмку. Для крупных изменений она запускается сама, для остальных введите /accept.",
  pending: (n) =>
    `Tiller ещё предстоит извлечь уроки из ${count(n, "принятого хода", "принятых ходов", "принятых ходов")}.`,
  edited: "(изменён)",
  noMatch: "Подходящих уроков нет. Попробуйте другие слова.",
  contradicts: "Другой урок говорит иное. Исправьте или удалите неверный.",
  source: (summary, at) => `${new Date(at).toLocaleDateString("ru", { dateStyle: "medium" })} · ${summary}`,
  openChat: "Открыть его чат",
  lesson: "Урок",
  edit: "Изменить урок",
  save: "Сохранить",
  delete: "Удалить урок",
  confirm: "Удалить навсегда?",
  confirmDelete: "Удалить",
};
