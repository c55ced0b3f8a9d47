import type { Messages } from "../messages.ts";
import { builtin } from "./builtin.ts";
import { count, exact, ofTokens, tokens } from "./count.ts";

const compact = (n: number): string => n.toLocaleString("ru", { notation: "compact" });
/** After «тыс.» or «млн» the noun has one form, whatever the number. */
const compactTokens = (n: number): string => (n < 1000 ? tokens(n) : `${compact(n)} токенов`);
const keys = (n: number): string => count(n, "ключ", "ключа", "ключей");

function percent(part: number, whole: number): string {
  const share = (100 * part) / whole;
  return share > 0 && share < 1 ? "<1%" : `${Math.round(share)}%`;
}

function dollars(amount: number): string {
  if (amount > 0 && amount < 0.001) return `<${dollars(0.001)}`;
  const minimumFractionDigits = amount > 0 && amount < 0.1 ? 3 : 2;
  return amount.toLocaleString("ru", { style: "currency", currency: "USD", minimumFractionDigits });
}

const apis: Messages["models"]["apis"] = {
  chat_completions: "Chat Completions",
  responses: "Responses",
  gemini: "Gemini",
  anthropic: "Anthropic Messages",
  ollama: "Ollama",
  extension: "Из расширения",
  builtin: "Встроенный",
};

export const efforts: Messages["models"]["efforts"] = {
  none: "Нет",
  minimal: "Минимальная",
  low: "Низкая",
  medium: "Средняя",
  high: "Высокая",
  xhigh: "Очень высокая",
};

export const models: Messages["models"] = {
  place: (server, host) => `${server} на ${host}`,
  apis,
  efforts,
  list: {
    help: "Новые чаты используют основную модель. В любом чате её можно сменить у поля сообщения.",
    empty: "Моделей пока нет. Добавьте модель, чтобы начать.",
    add: "Добавить модель",
    default: "Основная",
    makeDefault: "Сделать основной",
    disabled: "Выключена",
    keysLost: "Введите ключи заново",
    keys,
    from: (variable) => `из ${variable}`,
    enable: "Включена",
    edit: "Изменить",
    duplicate: "Дублировать",
    delete: "Удалить",
    confirm: "Удалить модель и её ключи? Её чаты перейдут на основную.",
  },
  form: {
    edit: (name) => `Изменить ${name}`,
    provider: "Провайдер",
    address: "Адрес",
    addressExample: "https://example.com/v1",
    more: "Дополнительно",
    name: "Имя профиля",
    api: "Тип API",
    automatic: "Автоматически",
    images: "Приём изображений",
    yes: "Да",
    no: "Нет",
    tools: "Вызов инструментов",
    native: "Встроенный",
    prompted: "JSON через промпт",
    effort: "Глубина рассуждений",
    default: "По умолчанию",
    numbers: {
      contextWindow: "Окно, в токенах",
      maxOutputTokens: "Лимит ответа",
      temperature: "Температура",
      topP: "Top P",
      topK: "Top K",
      input: "Вход",
      output: "Выход",
      cachedInput: "Вход из кеша",
      cacheWrite: "Запись в кеш",
    },
    prices: "Цены в долларах США за миллион токенов",
    pricesIncomplete: "В разделе «Дополнительно» укажите цену и входа, и выхода или оставьте все цены пустыми.",
    headers: "Дополнительные заголовки",
    headerName: "Имя заголовка",
    headerValue: "Значение заголовка",
    headerSaved: "Сохранено",
    headerAgain: "Введите заново",
    addHeader: "Добавить заголовок",
    removeHeader: "Удалить заголовок",
    headersMoved: "Адрес изменился, поэтому заново введите значения заголовков в разделе «Дополнительно».",
    save: "Сохранить",
    start: "Сохранить и начать",
  },
  keys: {
    label: "Ключ API",
    optional: "Только если его требует сервер",
    replace: (name) => `${name}. Введите новый для замены.`,
    saved: (hint) => (hint ? `Сохранённый ключ …${hint}` : "Сохранённый ключ"),
    unsaved: (hint) => (hint ? `Новый ключ …${hint}` : "Новый ключ"),
    inPool: (n) => `В пуле ${n === 0 ? "нет ключей" : keys(n)}`,
    pool: "Пул ключей",
    poolHelp: "Если ключ отклонён или исчерпал лимит, Tiller переходит к следующему.",
    inUse: "Используется",
    up: "Выше",
    down: "Ниже",
    remove: "Удалить ключ",
    another: "Ещё один ключ",
    add: "Добавить",
    moved: "Адрес изменился, поэтому сохранённые ключи сброшены. Введите их заново.",
    lost: "Сохранённые ключи здесь не расшифровать. Разблокируйте связку ключей или введите их заново.",
  },
  picker: {
    label: "Имя модели",
    placeholder: "Найдите или введите имя",
    options: "Доступные модели",
    needsKey: "Введите ключ, чтобы увидеть модели.",
    needsAddress: "Введите адрес, чтобы увидеть модели.",
    loading: "Загружаем модели…",
    found: (n) =>
      n === 0 ? "Список моделей на сервере пуст. Введите имя." : `${count(n, "модель", "модели", "моделей")} на выбор.`,
    failed: (why) => `Не удалось получить список моделей, но имя можно ввести вручную. ${why}`,
    reload: "Обновить список моделей",
    window: compactTokens,
    images: "изображения",
    prices: (input, output) => `вход ${dollars(input)}, выход ${dollars(output)}`,
  },
  test: {
    run: "Проверить связь",
    running: "Отправляем короткий запрос. Локальному серверу может понадобиться сначала загрузить модель…",
    works: (ms) => `Подключено за ${exact(ms)} мс`,
    api: (api) => (api === "extension" ? "API расширения" : `API ${apis[api]}`),
    callsTools: "вызов инструментов работает",
    window: (n) => `окно на ${tokens(n)}`,
    noCall: "Модель не вызвала инструмент. Tiller может описывать инструменты в промпте и читать вызовы из её ответов.",
    usePrompted: "Описывать в промпте",
    usesPrompted: "инструменты будут описаны в промпте",
    failed: {
      address: "Проверка не прошла из-за адреса.",
      network: "Не удалось связаться с сервером.",
      key: "Проверка не прошла из-за ключа.",
      model: "Проверка не прошла из-за модели.",
    },
  },
  builtin,
  firstRun: {
    title: "Добро пожаловать в Tiller",
    help: "Для начала выберите модель. Другие можно добавить позже.",
    found: "На этом компьютере",
    looking: "Ищем Ollama, LM Studio и llama.cpp…",
    none: "В Ollama, LM Studio и llama.cpp моделей не найдено.",
    again: "Искать снова",
    noModels: "Работает, но без моделей. Скачайте или загрузите модель там.",
    modelOf: (server) => `Модель ${server}`,
    use: "Выбрать",
    useNamed: (name) => `Выбрать ${name}`,
    form: "Подключить провайдера",
  },
  switch: {
    model: (name) => `Модель: ${name}`,
    none: "Выберите модель",
    manage: "Управление моделями…",
    effort: (name) => `Глубина: ${name}`,
    effortDefault: "По умолчанию",
    effortUnset: "Глубина",
    changed: (model, effort) => `Выбрана модель ${model}${effort ? `, глубина: ${efforts[effort].toLowerCase()}` : ""}`,
  },
  retry: {
    waiting: (seconds, attempt) => `Повтор ${attempt} через ${seconds} с`,
    running: (attempt) => `Идёт повтор ${attempt}…`,
  },
};

export const usage: Messages["usage"] = {
  chat: "Этот чат:",
  tokens: (input, output) => `${compactTokens(input)} на входе · ${compact(output)} на выходе`,
  cached: (cached, input) => `${percent(cached, input)} из кеша`,
  context: (used, window) => `${percent(used, window)} контекста`,
  contextSize: (used) => `${compact(used)} в контексте`,
  cost: (amount, isPartial) => `${isPartial ? "не менее " : ""}${dollars(amount)}`,
  detail: (input, cached, output) =>
    `${tokens(input)} на входе (${exact(cached)} из кеша), ${tokens(output)} на выходе.`,
  contextDetail: (used, window) => `В контексте ${window ? `${exact(used)} из ${ofTokens(window)}` : tokens(used)}.`,
};
