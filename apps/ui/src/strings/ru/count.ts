const rules = new Intl.PluralRules("ru");

export const exact = (n: number): string => n.toLocaleString("ru");
export const decimal = (n: number): string => n.toLocaleString("ru", { maximumFractionDigits: 1 });

/** The forms are those that follow 1, 2 and 5. */
export function form(n: number, one: string, few: string, many: string): string {
  const category = rules.select(n);
  if (category === "one") return one;
  return category === "many" ? many : few;
}

const counted =
  (one: string, few: string, many: string) =>
  (n: number): string =>
    `${exact(n)} ${form(n, one, few, many)}`;

export const count = (n: number, one: string, few: string, many: string): string => counted(one, few, many)(n);

export const files = counted("файл", "файла", "файлов");
export const ofFiles = counted("файла", "файлов", "файлов");
export const inFiles = counted("файле", "файлах", "файлах");
export const lines = counted("строка", "строки", "строк");
export const characters = counted("символ", "символа", "символов");
export const ofCharacters = counted("символа", "символов", "символов");
export const tokens = counted("токен", "токена", "токенов");
export const ofTokens = counted("токена", "токенов", "токенов");
export const tools = counted("инструмент", "инструмента", "инструментов");
export const bytes = counted("байт", "байта", "байт");
export const items = counted("объект", "объекта", "объектов");
export const images = counted("изображение", "изображения", "изображений");
export const actions = counted("действие", "действия", "действий");
export const times = counted("раз", "раза", "раз");
